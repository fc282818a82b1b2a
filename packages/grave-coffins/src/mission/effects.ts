import type { DiceSource } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import { type Board, createBoard } from "../board/board.ts";
import { type BoardChange, layAllCoffins, layCoffin, leftUpright } from "../board/laying.ts";
import { placeCoffins } from "../board/placing.ts";
import { type Finds, scavengeCoffin } from "../board/scavenging.ts";
import { counted, type Explained, type LogEntry } from "../log.ts";
import { type GraveRobbers, isSameEnemy, rollCommonEnemies, rollEnemyType, rollGroup } from "../robbers.ts";
import type { Rules } from "../rules/rules.ts";
import type { ActionOf } from "./actions.ts";
import type { Mission } from "./mission.ts";

/** A mission after an action. Cards to draw and Enemies to place are given where the action has them. */
export interface MissionStep extends Explained, Partial<Finds> {
  /** The new mission. The old one is left as it was, so keeping it gives undo. */
  readonly mission: Mission;
  /** After `threat`: whether Grave Robbers came in place of the card. */
  readonly attacked?: boolean;
  /** After `threat` and `epic-threat`: how many Grave Robbers the Common Enemies table brought. */
  readonly enemies?: number;
}

/** What an effect plays with. */
export interface Table {
  readonly mission: Mission;
  readonly rules: Rules;
  readonly dice: DiceSource;
}

const OBJECTIVE = "finding-the-third-clue";

function robbersOf({ robbers }: Mission): GraveRobbers {
  if (!robbers) throw new InputError("damaged-mission", "The mission has no Grave Robbers.");
  return robbers;
}

function inRoom<Change extends BoardChange>(
  mission: Mission,
  number: number,
  change: (board: Board) => Change,
): Omit<Change, "board"> & { mission: Mission } {
  const room = mission.rooms[number - 1];
  if (!room) {
    const which = number > 0 ? `There is no Room ${number}: ` : "";
    throw new InputError("no-such-room", `${which}${counted(mission.rooms.length, "stash", "stashes")} found so far.`);
  }
  const { board, ...rest } = change(room);
  return { ...rest, mission: { ...mission, rooms: mission.rooms.with(number - 1, board) } };
}

export function setUp({ mission, rules, dice }: Table): MissionStep {
  if (mission.robbers) {
    const text = `The ${mission.robbers.enemyType} are back from the failed mission.`;
    return { mission, events: [{ text, rule: "failure", ruling: "failing-again" }] };
  }
  const { enemyType, events } = rollEnemyType(rules, mission.owned, dice);
  return { mission: { ...mission, robbers: { enemyType, eliteAbilities: 0 } }, events };
}

export function threat({ mission, rules, dice }: Table, { large, count }: ActionOf<"threat">): MissionStep {
  return { mission, ...rollCommonEnemies(robbersOf(mission), { heroes: mission.heroes, large, count, rules, dice }) };
}

export function clue({ mission, rules, dice }: Table, action: ActionOf<"clue">): MissionStep {
  const number = mission.rooms.length + 1;
  const isObjective = number >= rules.clues;
  const drawn = createBoard(action.board);
  const room = isObjective ? { ...drawn, tile: drawn.tile.map((row) => row.replaceAll("X", ".")) } : drawn;
  const stash = placeCoffins(room, { centre: action.centre, bounce: action.bounce, rules, dice });
  const found: LogEntry = isObjective
    ? { text: `Clue ${number} is the last: this is the Objective Room, and it has no exits.`, rule: OBJECTIVE }
    : { text: `Clue ${number} of ${rules.clues} marks a Coffin stash.`, rule: "finding-a-coffin-stash" };
  return {
    mission: {
      ...mission,
      rooms: [...mission.rooms, stash.board],
      coffinsPlaced: mission.coffinsPlaced + stash.placed,
    },
    events: [found, ...stash.events, ...leftUpright(stash.board, { rules })],
  };
}

export function lay({ mission, rules }: Table, action: ActionOf<"lay">): MissionStep {
  return inRoom(mission, mission.rooms.length, (board) => layCoffin(board, action, { rules }));
}

export function layAll({ mission, rules }: Table): MissionStep {
  return inRoom(mission, mission.rooms.length, (board) => layAllCoffins(board, { rules }));
}

export function scavenge({ mission, rules }: Table, action: ActionOf<"scavenge">): MissionStep {
  return inRoom(mission, action.room ?? mission.rooms.length, (board) => scavengeCoffin(board, action, { rules }));
}

export function resolveToken({ mission }: Table): MissionStep {
  const text = "Now resolve the Exploration Token's Encounters or Attack.";
  return { mission, events: [{ text, rule: "finding-a-coffin-stash" }] };
}

export function ignoreToken({ mission }: Table): MissionStep {
  const text = "Ignore the Exploration Token's Encounters, Attack, Doors and Gates. Reveal every Growing Dread card.";
  return { mission, events: [{ text, rule: OBJECTIVE }] };
}

export function revealDread({ mission }: Table): MissionStep {
  const { enemyType } = robbersOf(mission);
  const text = `Growing Dread is revealed. Pick an Epic Threat with ${enemyType}, or one that calls for a Threat card.`;
  return { mission, events: [{ text, rule: OBJECTIVE }] };
}

export function epicThreat({ mission, rules, dice }: Table, action: ActionOf<"epic-threat">): MissionStep {
  const robbers = robbersOf(mission);
  const { card, large, count } = action;
  if (card.enemies.some((name) => isSameEnemy(name, robbers.enemyType))) {
    const text = `The Epic Threat features the ${robbers.enemyType}. Place its Enemies as the card says.`;
    return { mission, enemies: 0, events: [{ text, rule: OBJECTIVE }] };
  }
  if (!card.threatCards) {
    const reason = `This Epic Threat has neither ${robbers.enemyType} nor a Low, Med or High Threat card. Pick another.`;
    throw new InputError("wrong-epic-threat", reason);
  }
  if (large === undefined) {
    throw new InputError("missing-size", `Say whether ${robbers.enemyType} are Large, to count the stand-ins.`);
  }
  const groups = Array.from({ length: card.threatCards }, () =>
    rollGroup(robbers, { heroes: mission.heroes, large, count, rules, dice }),
  );
  const text = `Grave Robbers stand in for the Epic Threat's ${counted(card.threatCards, "Threat card")}.`;
  return {
    mission,
    enemies: groups.reduce((sum, { enemies }) => sum + enemies, 0),
    events: [{ text, rule: OBJECTIVE, ruling: "stand-in-count" }, ...groups.flatMap(({ events }) => events)],
  };
}

export function win({ mission, rules }: Table): MissionStep {
  const coffins = mission.coffinsPlaced;
  const gold = rules.reward.gold * (rules.rulings["reward-gold"] === "flat" ? 1 : coffins);
  const xp = rules.reward.xp * coffins;
  const text = `The mission is won. With ${counted(coffins, "Coffin")} placed, each Hero earns $${gold} and ${xp} XP.`;
  return { mission: { ...mission, reward: { gold, xp } }, events: [{ text, rule: "reward", ruling: "reward-gold" }] };
}

export function fail({ mission, rules }: Table): MissionStep {
  const { enemyType, eliteAbilities: before } = robbersOf(mission);
  const { eliteAbilities } = rules;
  const elite = counted(eliteAbilities, "free Elite ability", "free Elite abilities");
  const text = `The mission is failed. The next one has ${enemyType} as Common Enemies, with ${elite}.`;
  return {
    mission: { ...mission, carryOver: { enemyType, eliteAbilities } },
    events: [{ text, rule: "failure", ...(before > 0 && { ruling: "failing-again" }) }],
  };
}
