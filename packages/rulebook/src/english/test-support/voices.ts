import { readFileSync } from "node:fs";

const HEADINGS = {
  M: { timing: "main-action" },
  R: { timing: "reactive" },
  O: { timing: "once-per-game" },
  T: { kind: "trait" },
  U: { kind: "unit-type", name: "Sapper" },
};

/** The abilities of a fixture: a line of text, then a line that begins "=> " with its meaning, or with "stop". */
export function voices(file) {
  const lines = readFileSync(new URL(`../fixtures/${file}.txt`, import.meta.url), "utf8").split("\n");
  return lines.flatMap((line, index) => {
    if (!lines[index + 1]?.startsWith("=> ")) return [];
    const [, letter, text] = /^(?:([MROTU])\|)?(.*)$/.exec(line);
    const [written, meaning] = [text, lines[index + 1].slice(3)].map((each) => each.replaceAll("\\n", "\n"));
    return [{ text: written, meaning, options: HEADINGS[letter] ?? {} }];
  });
}
