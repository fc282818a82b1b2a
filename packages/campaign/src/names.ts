import { didYouMean, InputError, type Place } from "@coffin-canyon/rulebook/core";

/** The words of a name in any script, without case, accents, punctuation or a leading "the". */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "");
  return plain.replace(/^\s*the\s+/, "").match(/[\p{L}\p{N}\p{M}]+/gu) ?? [name];
}

/** Whether two names differ only in how they are typed. */
export function isSameName(first: string, second: string): boolean {
  return wordsOf(first).join("") === wordsOf(second).join("");
}

/** The item of that name. A name with alternatives, as "Special / Majik Gear" has, answers to some of its words too. */
export function choose<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
  kind: string,
  place?: Place,
): Item {
  const item =
    items.find((one) => isSameName(one.name, name)) ??
    items.find((one) => one.name.includes("/") && wordsOf(name).every((word) => wordsOf(one.name).includes(word)));
  if (item) return item;
  const names = items.map((one) => one.name);
  const hint = didYouMean(name, names) || ` Choose from: ${names.join(", ")}.`;
  throw new InputError("unknown-name", `There is no ${kind} "${name}".${hint}`, place);
}
