import type { DiceSource } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../../abilities/custom.ts";
import type { GameEvent } from "../../play/events.ts";
import type { CompiledRules, RulesData } from "../../rules/types.ts";
import type { GameSetup } from "../../setup/setup.ts";
import { knowingTraits } from "../../state/known-traits.ts";
import { parseData } from "../../state/schema-parts.ts";
import { NEUTRAL } from "../../state/state.ts";
import type { GameRecord } from "../timeline.ts";
import { checksum } from "./checksum.ts";
import { recallRules, rememberRules } from "./known-rules.ts";
import { migrate, withQuestions } from "./migrations.ts";
import { restoredFrame } from "./positions.ts";
import { restoreRules } from "./rules.ts";
import { type SavedGame, type SavedState, savedGameSchema } from "./shape.ts";
import { FORMAT, VERSION } from "./write.ts";

const MOST_CHARACTERS = 64 * 2 ** 20;

/** What a save cannot hold, because it is code. */
export interface LoadOptions {
  /** The custom abilities that the game was played with. */
  readonly abilities?: readonly CustomAbility[];
  /** The dice to roll from here on. Without it, the seed rolls. A game with `manual` dice goes on asking for them. */
  readonly dice?: DiceSource;
}

interface OpenedSave {
  readonly record: GameRecord;
  readonly rules: CompiledRules;
  readonly isManual: boolean;
}

function damaged(cause: string): InputError {
  return new InputError("damaged-save", `This saved game is damaged: ${cause}.`);
}

function notASave(): InputError {
  return new InputError("not-a-save", "This is not a saved Coffin Canyon game.");
}

function parseEnvelope(save: string): Record<string, unknown> {
  let envelope: unknown;
  try {
    envelope = JSON.parse(save.replace(/^\uFEFF/, ""));
  } catch {
    throw save.includes(FORMAT) ? damaged("it is cut short, or is no longer valid JSON") : notASave();
  }
  if (typeof envelope !== "object" || envelope === null || !("format" in envelope) || envelope.format !== FORMAT)
    throw notASave();
  return envelope as Record<string, unknown>;
}

function faultIn({ sides, models, turn, active }: SavedState): string | undefined {
  const sideIds = new Set([NEUTRAL, ...sides.map(({ id }) => id)]);
  const modelIds = new Set(models.map(({ id }) => id));
  const stray = [turn, ...models.map(({ side }) => side)].find((id) => !sideIds.has(id));
  if (stray !== undefined) return `There is no side "${stray}".`;
  if (modelIds.size < models.length) return "Two models have one id.";
  return active && !modelIds.has(active.model) ? `There is no model "${active.model}".` : undefined;
}

function open(stored: unknown, inForce: CompiledRules): OpenedSave {
  // The parser's own copy would reorder keys, and a game that is saved again should give the same text.
  knowingTraits(inForce, () => parseData(savedGameSchema, stored, "damaged-save"));
  const { dice, start, history, events, position } = stored as SavedGame;
  const isShort = history.reduce((sum, move) => sum + move.events, 0) > events.length;
  const fault =
    faultIn(position.state) ??
    (position.waiting && faultIn(position.waiting.before)) ??
    (isShort ? "Some of its events are missing." : undefined);
  if (fault) throw new InputError("damaged-save", fault);
  const record: GameRecord = {
    origin:
      "setup" in start
        ? { setup: start.setup as unknown as GameSetup, seed: start.seed, drawn: start.faces }
        : restoredFrame(start),
    moves: history.map(({ action, faces = [], events: caused }) => ({ action, drawn: faces, events: caused })),
    events: events as unknown as GameEvent[],
    frame: restoredFrame(position),
  };
  return { record, rules: inForce, isManual: dice === "manual" };
}

export function readSave(save: string, { abilities = [] }: LoadOptions): OpenedSave {
  if (typeof save !== "string") throw notASave();
  if (save.length > MOST_CHARACTERS)
    throw new InputError("too-large", `A saved game has at most ${MOST_CHARACTERS} characters.`);
  const { known, rest } = recallRules(save, abilities);
  const { version, game, checksum: stated } = parseEnvelope(rest);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw damaged("it has no format version");
  if (version > VERSION) {
    throw new InputError(
      "newer-save",
      `This game was saved by a newer release, in format ${version}. This one reads up to ${VERSION}: update coffin-canyon.`,
    );
  }
  if (typeof game !== "object" || game === null || checksum(known ? { ...game, rules: known.summed } : game) !== stated)
    throw damaged("its contents do not match its checksum");
  try {
    const stored = migrate(game, version) as Pick<SavedGame, "rules">;
    const rules = known?.rules ?? restoreRules(stored.rules, abilities);
    if (!known) rememberRules(save, stored.rules as unknown as RulesData, rules);
    const opened = open(stored, rules);
    const { record } = opened;
    return version > 1 ? opened : { ...opened, record: { ...record, frame: withQuestions(record.frame, rules) } };
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "damaged-save") throw error;
    throw damaged(error.message.replace(/\.$/, ""));
  }
}
