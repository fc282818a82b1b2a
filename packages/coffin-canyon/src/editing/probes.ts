import {
  type Action,
  attackOdds,
  createGame,
  falloutOdds,
  type Game,
  type GameSetup,
  moraleOdds,
  type Odds,
  type Rules,
  terrainOdds,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";

/** One question to ask of two rulebooks. */
export interface Probe {
  readonly title: string;
  readonly ask: (rules: Rules) => Odds;
  readonly about?: "morale";
}

const [ATTACKER, TARGET, TESTER] = ["Q4", "Q4 D1", "Q3"];
const WOUND: Action = { type: "warden", order: { do: "damage", model: "attacker", amount: 1 } };
const ACTIVATE: Action = { type: "activate", model: "attacker" };

function attack(attacker: string, target: string, inCover = false, attacks = 1): Probe {
  const what = `${attacks === 1 ? "a" : attacks} ${inCover ? "shot" : "melee attack"}${attacks === 1 ? "" : "s"}`;
  return {
    title: `${what} by ${attacker} on ${target}${inCover ? " in Cover" : ""}`,
    ask: (rules) => attackOdds(attacker, target, { ranged: inCover, cover: inCover, attacks, rules }),
  };
}

function gameAfter(models: GameSetup["models"], actions: readonly Action[], rules: Rules): Game {
  const game = createGame({ models, deployment: "done", first: "a" }, { rules });
  for (const action of actions)
    if (!game.apply(action).ok) throw new InputError("bad-game", "These rules do not allow this position.");
  return game;
}

/** An attack from 4 inches off, after some actions. A third model touches the target. */
function inGame(title: string, cards: readonly [string, string, string], side: string, actions: Action[]): Probe {
  const models: GameSetup["models"] = {
    attacker: { side: "a", card: cards[0], at: [15, 20] },
    target: { side: "b", card: cards[1], at: [20, 20] },
    third: { side, card: cards[2], at: [21, 20] },
  };
  return { title, ask: (rules) => attackOdds("attacker", "target", { game: gameAfter(models, actions, rules) }) };
}

export const CORE_PROBES: readonly Probe[] = [
  attack(ATTACKER, TARGET),
  attack(ATTACKER, TARGET, true),
  { title: `a Morale test by ${TESTER}`, ask: (rules) => moraleOdds(TESTER, { rules }), about: "morale" },
  { title: `a Hazardous test by ${TESTER}`, ask: (rules) => terrainOdds(TESTER, "hazardous", { rules }) },
  { title: `an Unstable test by ${TESTER}`, ask: (rules) => terrainOdds(TESTER, "unstable", { rules }) },
  { title: `Fallout for ${TESTER}`, ask: (rules) => falloutOdds(TESTER, { rules }) },
];

/** The places where an ability might bear on the odds, the plainest first. */
export function probesOf(id: string, name: string): Probe[] {
  const [armed, guarded, shooter] = [`${ATTACKER} ${name}`, `${TARGET} ${name}`, `${ATTACKER} R12`];
  const charge: Action = { type: "move", path: [[19, 20]] };
  const morale = (side: string): Probe => ({
    title: `a Morale test by ${TESTER} beside ${side === "a" ? "a friend" : "an enemy"} with ${name}`,
    about: "morale",
    ask(rules) {
      const models: GameSetup["models"] = {
        tester: { side: "a", card: TESTER, at: [20, 20] },
        other: { side, card: armed, at: [21, 20] },
        far: { side: "b", card: TESTER, at: [1, 1] },
      };
      return moraleOdds("tester", { game: gameAfter(models, [], rules) });
    },
  });
  return [
    attack(armed, TARGET),
    attack(ATTACKER, guarded),
    attack(armed, TARGET, true),
    attack(ATTACKER, guarded, true),
    attack(armed, `${TARGET} Mechan`),
    attack(armed, `${TARGET} Metal`, false, 2),
    attack(ATTACKER, guarded, false, 3),
    inGame(`a charge by ${armed} on an engaged ${TARGET}`, [armed, TARGET, TESTER], "a", [ACTIVATE, charge]),
    inGame(`a shot by ${ATTACKER} on one of two adjacent ${guarded}`, [shooter, guarded, guarded], "b", []),
    inGame(`a shot by ${ATTACKER} on ${TARGET} after using ${name}`, [`${shooter} ${name}`, TARGET, TESTER], "b", [
      ACTIVATE,
      { type: "use", ability: id },
    ]),
    inGame(`a charge by ${armed} on ${TARGET} after a wound`, [armed, TARGET, TESTER], "b", [WOUND, ACTIVATE, charge]),
    morale("b"),
    morale("a"),
  ];
}
