import { didYouMean, InputError, nameWords, type Place } from "@coffin-canyon/rulebook/core";

/** The words of a name in any script, without case, accents, punctuation or a leading "the". */
export function wordsOf(name: string): string[] {
  const words = nameWords(name.replace(/^\s*the\s+/i, "").replaceAll("&", " "));
  return words.length > 0 ? words : [name];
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
