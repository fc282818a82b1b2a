import { nameKey } from "@coffin-canyon/rulebook/core";

export { nameKey };

/** The item of that name, however it is spaced or capitalised. */
export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const key = nameKey(name);
  return items.find((item) => item.name === name) ?? items.find((item) => nameKey(item.name) === key);
}

/** A name for people from an id such as `kick_the_machine` or a flag such as `CanBeBefriended`. */
export function displayName(written: string): string {
  if (written.includes(" ")) return written;
  return written
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .split("_")
    .map((word, index) =>
      index > 0 && /^(of|the|and|in|at|to|a)$/.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .join(" ");
}

/** A text for people, from one that speaks of `brutal_blow`. */
export function withoutIds(text: string): string {
  return text.replace(/\b[a-z]+(?:_[a-z\d]+)+\b/g, displayName);
}
