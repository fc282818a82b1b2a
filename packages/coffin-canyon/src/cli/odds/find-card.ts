import { existsSync } from "node:fs";
import { type Card, parseCard, type Rules } from "@coffin-canyon/engine";
import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";

const LOOKS_LIKE_A_FILE = /\.(json|txt)$/i;
const MOST_NAMES_LISTED = 12;

/** `FILE#UNIT` or `FILE:UNIT` as its two parts, or a file alone. Undefined for card notation. */
function splitFile(typed: string): [file: string, unit: string] | undefined {
  const splits: [string, string][] = [
    [typed, ""],
    ...[...typed.matchAll(/[#:]/g)].map(({ index }): [string, string] => [
      typed.slice(0, index),
      typed.slice(index + 1),
    ]),
  ];
  return splits.find(([file]) => existsSync(file)) ?? splits.find(([file]) => LOOKS_LIKE_A_FILE.test(file));
}

async function unitIn(file: string, unit: string, rules: Rules): Promise<Card> {
  const { readForceFile } = await import("../forces/read-force.ts");
  const cards = (await readForceFile(file, rules)).entries.map(({ card }) => card);
  const numbered = /^\d+$/.test(unit) ? cards[Number(unit) - 1] : undefined;
  const named = unit ? cards.filter(({ name }) => name && (toId(name) || name) === (toId(unit) || unit)) : cards;
  const [first] = named;
  if (numbered) return numbered;
  if (first && named.every((card) => JSON.stringify(card) === JSON.stringify(first))) return first;
  const names = cards.map(({ name }) => name ?? "unnamed");
  const listed = names.slice(0, MOST_NAMES_LISTED).map((name, index) => `${index + 1} ${name}`);
  const cause = !unit
    ? "Name one unit"
    : first
      ? `More than one unit is called "${unit}"`
      : `No unit is called "${unit}"`;
  const hint = first ? "" : didYouMean(unit, names);
  const rest = names.length > listed.length ? ", …" : "";
  throw new InputError(
    "unknown-name",
    `${cause}.${hint} Write its name or number after #: ${listed.join(", ") || "the roster is empty"}${rest}.`,
    { file },
  );
}

/** The card that an argument stands for: card notation, or a unit in a roster file. */
export async function findCard(typed: string, rules: Rules): Promise<Card> {
  try {
    return parseCard(typed, rules);
  } catch (error) {
    const parts = error instanceof InputError && splitFile(typed);
    if (!parts) throw error;
    return unitIn(parts[0], parts[1].trim(), rules);
  }
}
