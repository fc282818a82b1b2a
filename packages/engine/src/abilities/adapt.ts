import { InputError } from "@coffin-canyon/rulebook/core";
import { enemiesOf } from "../board/space.ts";
import { shrugsOff } from "../dispatch/kit.ts";
import { sceneOf } from "../effects/scene.ts";
import type { AbilityAction, Binding, HeldRule, HookName } from "../play/hooks.ts";
import { count } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import { inPlay, type Model } from "../state/state.ts";
import { contextFor, readOnly, wholeNumber } from "./context.ts";
import type { AbilityHook, AbilitySpec } from "./custom.ts";
import { friendsAndSelf, targeting } from "./targets.ts";

// Binds a developer's hooks to the engine's.

type Returns = "modifier" | "discard" | "nothing";

export const HOOKS = {
  dice: ["dice", "own", "modifier"],
  auraDice: ["dice", "any", "modifier"],
  discard: ["discard", "own", "discard"],
  defense: ["defense", "own", "modifier"],
  damageDealt: ["damage", "own", "modifier"],
  damageTaken: ["damage-taken", "own", "modifier"],
  targeted: ["targeted", "own", "nothing"],
  hit: ["hits", "own", "nothing"],
  activationStart: ["activation-start", "own", "nothing"],
  activationEnd: ["activation-end", "own", "nothing"],
  engaged: ["engaged", "own", "nothing"],
  anyRemoved: ["destroyed", "any", "nothing"],
} as const satisfies Partial<Record<keyof AbilitySpec, readonly [HookName, Binding["scope"], Returns]>>;

function checked(result: unknown, returns: Returns, rule: HeldRule, name: string): unknown {
  if (returns === "nothing" || result === undefined || result === null || result === false) return false;
  if (returns === "modifier")
    return typeof result === "string" ? result : wholeNumber(result, rule, `the result of ${name}`);
  if (result === "highest" || result === "lowest") return result;
  throw new InputError(
    "bad-ability",
    `${rule.name}: discard must give "highest", "lowest" or false, and gave ${String(result)}.`,
  );
}

export function bindingsOf(spec: AbilitySpec, times = 1): Binding[] {
  return Object.entries(HOOKS).flatMap(([name, [hook, scope, returns]]): Binding[] => {
    const own = spec[name as keyof typeof HOOKS] as AbilityHook<unknown, string, unknown> | undefined;
    if (!own) return [];
    const run: Binding["run"] = (subject, rule, play, self, about) => {
      const struck = hook === "hits" && (subject as Attack).target;
      if (struck && (!inPlay(struck) || shrugsOff(play, struck, rule))) return false;
      let hasActed = hook === "hits";
      const context = contextFor(sceneOf(hook, subject, rule, play, self, about), times, () => {
        hasActed = true;
      });
      const result = own(readOnly(hook === "destroyed" ? about : subject), context);
      if (hasActed && returns === "nothing") count(play, rule.rule);
      return checked(result, returns, rule, name);
    };
    return [{ hook, scope, run }];
  });
}

export function actionOf({ target, perform }: NonNullable<AbilitySpec["action"]>, times = 1): AbilityAction {
  const use: Parameters<typeof targeting<Model>>[0]["perform"] = (model, rule, play, self) =>
    perform(
      readOnly(model),
      contextFor(sceneOf("action", self, rule, play, self, self), times, () => {}),
    );
  if (target === "self")
    return { times, suggest: () => [{}], plan: (_aim, rule, play, self) => () => use(self, rule, play, self) };
  const aimed = targeting<Model>({
    wants: target === "enemy" ? "an enemy model" : "a friendly model",
    among: target === "enemy" ? enemiesOf : friendsAndSelf,
    perform: use,
  });
  return { ...aimed, times };
}
