import { compiled } from "../rules/bind.ts";
import type { Rules } from "../rules/types.ts";
import { adaptationsOf } from "../state/adaptation.ts";
import type { Card } from "./card.ts";
import { namesTrait, readNotation, titleOf } from "./read-notation.ts";

/**
 * Reads a unit written on one line: Q for Quality, D for Defense, M for Movement and R for weapon range, then Unit
 * Types, abilities and flags with commas between them.
 *
 * @throws {@link InputError} for an unknown name, with the nearest ones.
 * @example
 * ```ts
 * import { parseCard } from "coffin-canyon";
 *
 * const card = parseCard("Q3 D1 M6 R12 Grunt, Armored(1), Brutal Blow");
 * console.log(card.quality, card.abilities);
 * ```
 */
export function parseCard(text: string, rules?: Rules): Card {
  return readNotation(text, compiled(rules));
}

/** Writes a card in the notation that {@link parseCard} reads. What the notation has no room for is left out. */
export function formatCard(card: Card, rules?: Rules): string {
  const { nameOf } = compiled(rules);
  const withArgument = (id: string, argument: string | number | undefined): string =>
    argument === undefined
      ? nameOf(id)
      : `${nameOf(id)}(${typeof argument === "string" ? titleOf(argument) : argument})`;
  const entries = [
    ...card.types.map((id) => withArgument(id, id === "hero" ? card.heroBenefit : undefined)),
    ...card.abilities.flatMap(({ id, x }) =>
      namesTrait(id) && card.adaptation
        ? adaptationsOf(card).map((trait) => withArgument(id, trait))
        : withArgument(id, x),
    ),
    ...card.flags.filter((flag) => !card.abilities.some(({ id }) => id === flag)).map(titleOf),
    ...(card.tags ?? []).map((tag) => `Tag(${titleOf(tag)})`),
    ...(["base", "size"] as const).flatMap((key) => (card[key] === undefined ? [] : [`${titleOf(key)}(${card[key]})`])),
  ];
  return `Q${card.quality} D${card.defense} M${card.move}${card.range ? ` R${card.range}` : ""} ${entries.join(", ")}`.trim();
}
