import type { DiceSource, Seed } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { CustomAbility } from "../abilities/custom.ts";
import type { Action } from "../actions/action.ts";
import type { GameEvent } from "../play/events.ts";
import { type CompiledRules, compiled, compileRules, type RulesData } from "../rules/rules.ts";
import type { GameSetup } from "../setup/setup.ts";
import { checksum } from "./checksum.ts";
import type { Frame } from "./frames.ts";

const FORMAT = "coffin-canyon/game";
const VERSION = 1;
const MOST_CHARACTERS = 64 * 2 ** 20;

/** What a save cannot hold, because it is code. */
export interface LoadOptions {
  /** The custom abilities that the game was played with. */
  readonly abilities?: readonly CustomAbility[];
  /** For a game that had its own source of dice. Without it, the seed rolls from here on. */
  readonly dice?: DiceSource;
}

export interface Move {
  readonly action: Action;
  /** The faces that a custom source rolled, which no seed could give again. */
  readonly drawn: readonly number[];
  /** How many events it caused. */
  readonly events: number;
}

/** A saved game. It holds the state itself, so that opening it never depends on playing it again. */
export interface GameRecord {
  readonly rules: RulesData;
  readonly setup: GameSetup;
  readonly seed: Seed;
  readonly dice: "seeded" | "manual" | "custom";
  /** The faces rolled before the first action. */
  readonly drawn: readonly number[];
  readonly moves: readonly Move[];
  readonly events: readonly GameEvent[];
  readonly frame: Frame;
}

function damaged(cause: string): InputError {
  return new InputError("damaged-save", `This saved game is damaged: ${cause}.`);
}

export function writeSave(game: GameRecord): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksum(game), game });
}

function parseEnvelope(save: string): Record<string, unknown> {
  const notASave = new InputError("not-a-save", "This is not a saved Coffin Canyon game.");
  if (typeof save !== "string") throw notASave;
  if (save.length > MOST_CHARACTERS)
    throw new InputError("too-large", `A saved game has at most ${MOST_CHARACTERS} characters.`);
  let envelope: unknown;
  try {
    envelope = JSON.parse(save.replace(/^\uFEFF/, ""));
  } catch {
    throw save.includes(FORMAT) ? damaged("it is cut short, or is no longer valid JSON") : notASave;
  }
  if (typeof envelope !== "object" || envelope === null || !("format" in envelope) || envelope.format !== FORMAT)
    throw notASave;
  return envelope as Record<string, unknown>;
}

/** The saved rules. The built-in ones fill in only what was not yet read from the text when the game was saved. */
function restoreRules(saved: RulesData, abilities: readonly CustomAbility[]): CompiledRules {
  for (const [id, { name, custom }] of Object.entries(saved.entries)) {
    if (!custom || abilities.some((ability) => ability.id === id)) continue;
    throw new InputError(
      "missing-ability",
      `This game was played with the custom ability ${name}. Pass it to loadGame in "abilities".`,
    );
  }
  const { data } = compiled();
  if (checksum(saved) === checksum(data)) return compiled();
  const numbers = { ...saved.numbers };
  for (const [key, current] of Object.entries(data.numbers)) numbers[key] = { ...current, ...saved.numbers[key] };
  return compileRules(
    {
      ...saved,
      numbers,
      entries: { ...data.entries, ...saved.entries },
      rulings: { ...data.rulings, ...saved.rulings },
    },
    abilities.filter(({ id }) => saved.entries[id]?.custom),
  );
}

export function readSave(save: string, { abilities = [] }: LoadOptions): { record: GameRecord; rules: CompiledRules } {
  const { version, game, checksum: stated } = parseEnvelope(save);
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw damaged("it has no format version");
  if (version > VERSION) {
    throw new InputError(
      "newer-save",
      `This game was saved by a newer release, in format ${version}. This one reads up to ${VERSION}: update coffin-canyon.`,
    );
  }
  if (typeof game !== "object" || game === null || checksum(game) !== stated)
    throw damaged("its contents do not match its checksum");
  const record = game as GameRecord;
  return { record, rules: restoreRules(record.rules, abilities) };
}
