const MINOR_WORD = /^(an?|as|in|of|the|to)$/;

/** The heading that a key most likely comes from: "Line of Sight" for `line-of-sight`. */
export function spelledBy(key: string): string {
  return key
    .replace(/\w+/g, (word, at: number) =>
      at > 0 && MINOR_WORD.test(word) ? word : word.charAt(0).toUpperCase() + word.slice(1),
    )
    .replaceAll("-", " ")
    .replace(" And ", " & ");
}
