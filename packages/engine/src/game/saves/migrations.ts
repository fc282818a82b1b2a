import * as v from "valibot";
import type { CompiledRules } from "../../rules/types.ts";
import { parseData } from "../../state/schema-parts.ts";
import { type Frame, run } from "../frames.ts";
import { reworded } from "./old-wording.ts";

/** As much of format 1 as its migration takes apart. The rest is checked afterwards, as any save is. */
const formatOne = v.looseObject({
  dice: v.string(),
  drawn: v.array(v.number()),
  moves: v.array(v.looseObject({ drawn: v.array(v.number()) })),
  frame: v.looseObject({
    pending: v.nullable(v.looseObject({ answers: v.array(v.unknown()), faces: v.array(v.number()) })),
  }),
});

function fromFormatOne(game: unknown): unknown {
  const { rules, setup, seed, dice, drawn, moves, ...played } = parseData(formatOne, game, "damaged-save");
  const { events, frame } = reworded(played, setup, [rules, moves]);
  const { state, random, choice, pending } = frame;
  const waiting = pending && {
    choice,
    before: pending.before,
    action: pending.action,
    // Only the rules can tell what each was an answer to: see `withQuestions`.
    answers: pending.answers.map((answer) => ({ asked: null, answer })),
    faces: pending.faces,
    rolled: pending.faces.length,
  };
  return {
    rules,
    dice,
    start: { setup, seed, faces: dice === "custom" ? drawn : [] },
    history: moves.map((move) => ({ action: move.action, faces: move.drawn, events: move.events })),
    events,
    position: { state, random, ...(waiting && { waiting }) },
  };
}

/** Each takes a game from its own format to the next. The first is for format 1. */
const MIGRATIONS: readonly ((game: unknown) => unknown)[] = [fromFormatOne];

export function migrate(game: unknown, version: number): unknown {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older), game);
}

/** Runs a waiting action from format 1 up to its choice, to learn what its answers were given for. */
export function withQuestions(frame: Frame, rules: CompiledRules): Frame {
  const { choice, pending, random } = frame;
  if (!choice || !pending) return frame;
  const again = run({ rules, dice: "manual" }, { pending, source: "own" }, random);
  const reached = "frame" in again ? again.frame : undefined;
  const { kind, rule, model } = reached?.choice ?? {};
  const isThere = kind === choice.kind && rule === choice.rule && model === choice.model;
  return reached && isThere ? { ...frame, pending: reached.pending } : frame;
}
