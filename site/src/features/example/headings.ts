import type { Action, GameView } from "coffin-canyon";
import { ruleName } from "../../lib/links.ts";

/** What a step tries to do, in a few words. `before` is the game as the step finds it. */
export function headingOf(action: Action | null, before: GameView): string {
  if (!action) return "The game begins";
  const things = [...before.models, ...before.terrain, ...before.objectives, ...before.sides];
  const name = (id?: string): string => things.find((thing) => thing.id === id)?.name ?? id ?? "The next model";
  const actor = name(before.active?.model);
  switch (action.type) {
    case "activate":
      return `${name(action.model)} activates`;
    case "reveal":
      return `${name(action.model)} comes out of hiding`;
    case "move":
      return `${actor} moves`;
    case "continue-move":
      return `${actor} moves on`;
    case "attack":
      return `${actor} attacks ${name(action.target)}`;
    case "use": {
      const ability = ruleName(action.ability.toLowerCase().replace(/\W+/g, "-"));
      return `${actor} uses ${ability}${action.target ? ` on ${name(action.target)}` : ""}`;
    }
    case "interact":
      return `${actor} ${action.deposit ? "puts a crystal on" : "Interacts with"} ${name(action.target)}`;
    case "repair":
      return `${actor} repairs ${name(action.target)}`;
    case "befriend":
      return `${actor} tries to befriend ${name(action.target)}`;
    case "extract":
      return `${actor} leaves the table`;
    case "withdraw":
      return `Side ${name(action.side)} withdraws`;
    case "warden":
      return "The Game Warden steps in";
    case "end":
      return `${actor} ends its activation`;
    case "choose":
      return "A choice is made";
  }
}
