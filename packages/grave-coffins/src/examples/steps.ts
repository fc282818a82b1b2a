import type { DiceSource } from "@coffin-canyon/dice";
import { didYouMean, InputError, parseData } from "@coffin-canyon/rulebook/core";
import * as v from "valibot";
import { type Board, spacesSchema } from "../board/board.ts";
import { coverFor } from "../board/cover.ts";
import { layAllCoffins, layChoices, layCoffin } from "../board/laying.ts";
import { stepsFrom } from "../board/movement.ts";
import { centreSpaces, placeCoffins } from "../board/placing.ts";
import { scavengeCoffin } from "../board/scavenging.ts";
import type { Explained } from "../log.ts";
import { actionTypes, idSchema, layFields, placeFields, readAction, searchFields } from "../mission/actions.ts";
import { advanceMission } from "../mission/advance.ts";
import type { Mission } from "../mission/mission.ts";
import { withFaces } from "../rolling.ts";
import type { Rules } from "../rules/rules.ts";

/** What an example plays on: a board alone, or a mission and its newest Room. */
export interface ExampleState {
  /** The board, if there is one yet. */
  readonly board?: Board;
  /** The mission, in an example that has one. */
  readonly mission?: Mission;
}

/** What a step did. Every other field is a fact that `expect` may name. */
export type StepReport = Explained & ExampleState;
export type Play = (state: ExampleState, faces: readonly number[], rules: Rules) => StepReport;
type BoardPlay = (board: Board, options: { rules: Rules; dice: DiceSource }) => StepReport;

function step<Input>(
  schema: v.GenericSchema<unknown, Input>,
  play: (input: Input, ...rest: Parameters<BoardPlay>) => StepReport & object,
): (data: unknown) => BoardPlay {
  return (data) => {
    const input = parseData(schema, data, "bad-example");
    return (board, options) => play(input, board, options);
  };
}

const listed = (items: readonly string[]): string => items.join(", ") || "none";

const BOARD_STEPS: Readonly<Record<string, (data: unknown) => BoardPlay>> = {
  centre: step(v.strictObject({}), (_, board, options) => {
    const spaces = centreSpaces(board, options);
    return { spaces, events: [{ text: `Nearest the middle: ${listed(spaces)}.`, rule: "placing-coffins" }] };
  }),
  place: step(v.strictObject(placeFields), (input, board, options) => placeCoffins(board, { ...input, ...options })),
  "lay-choices": step(v.strictObject({ coffin: idSchema }), ({ coffin }, board, options) => {
    const directions = layChoices(board, options).flatMap((way) => (way.coffin === coffin ? [way.direction] : []));
    return {
      directions,
      events: [{ text: `Coffin ${coffin} may fall: ${listed(directions)}.`, rule: "placing-coffins" }],
    };
  }),
  lay: step(v.strictObject(layFields), (input, board, options) => layCoffin(board, input, options)),
  "lay-all": step(v.strictObject({}), (_, board, options) => layAllCoffins(board, options)),
  steps: step(v.strictObject({ from: v.string(), throughModels: v.optional(v.boolean()) }), (input, board) => {
    const spaces = stepsFrom(board, input.from, input);
    const who = input.throughModels ? "A model that moves through others" : "A model";
    const text = `${who} can step from ${input.from} to: ${listed(spaces)}.`;
    return { spaces, events: [{ text, rule: "coffins-as-cover" }] };
  }),
  cover: step(
    v.strictObject({ target: v.string(), shooter: v.optional(v.string()), sight: v.optional(spacesSchema) }),
    (input, board, options) => coverFor(board, { ...input, ...options }),
  ),
  scavenge: step(v.strictObject(searchFields), (input, board, options) => scavengeCoffin(board, input, options)),
};

/** Reads one step of an example. A step that is well formed may still be refused when it is played. */
export function readStep(name: string, input: object, hasMission: boolean): Play {
  if (hasMission && actionTypes.some((type) => type === name)) {
    const action = readAction({ ...input, type: name });
    return ({ mission }, dice, rules) => {
      const report = advanceMission(mission as Mission, { ...action, dice }, { rules });
      return { ...report, board: report.mission.rooms.at(-1) };
    };
  }
  const changesTheRoom = hasMission && name === "place";
  const play = Object.hasOwn(BOARD_STEPS, name) && !changesTheRoom ? BOARD_STEPS[name]?.(input) : undefined;
  if (!play) {
    const names = new Set([...(hasMission ? actionTypes : []), ...Object.keys(BOARD_STEPS)]);
    names.delete(name);
    const hint = didYouMean(name, names) || ` It has ${[...names].join(", ")}.`;
    const reason = `An example with a ${hasMission ? "mission" : "board"} has no step "${name}".${hint}`;
    throw new InputError("bad-example", reason, { path: ["do"] });
  }
  return ({ board }, faces, rules) => {
    if (!board) throw new InputError("no-such-room", "No stash has been found yet.");
    return withFaces(faces, (dice) => play(board, { rules, dice }));
  };
}
