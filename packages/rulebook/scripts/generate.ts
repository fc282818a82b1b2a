// Builds the parser of English from its grammar, and lists the names that the built-in rulebook defines.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { familyUnder, readFormerNames, readTitle } from "../src/layout/title.ts";
import { compactParser } from "./compact-parser.ts";
import { openers } from "./openers.ts";
import { wordPatterns } from "./word-patterns.ts";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const read = (path: string): string => (existsSync(path) ? readFileSync(path, "utf8") : "");
const filesIn = (folder: string, ending: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(ending) && !name.startsWith("."))
    .sort()
    .map((name) => join(folder, name));

/** Leaves an unchanged file alone, so that watchers do not rebuild for nothing. */
function write(name: string, text: string): void {
  const path = at(`../src/generated/${name}`);
  if (read(path) !== text) writeFileSync(path, text);
}

async function writeParser(): Promise<void> {
  const sources = filesIn(at("../src/english/grammar"), ".peggy").map((source) => ({ source, text: read(source) }));
  const inputs = [...sources.map(({ text }) => text), ...filesIn(at("."), ".ts").map(read)];
  const header = `// Generated from english/grammar. Do not edit. ${createHash("sha1").update(inputs.join()).digest("hex")}\n`;
  if (read(at("../src/generated/parser.js")).startsWith(header)) return;
  const { default: peggy } = await import("peggy");
  const words: string[] = [];
  const byRule = new Map<string, string>();
  try {
    const code = peggy.generate(sources, {
      output: "source",
      format: "es",
      cache: true,
      allowedStartRules: ["Sentence"],
      plugins: [wordPatterns(words), openers(byRule)],
    });
    write(
      "parser.js",
      `${header}${compactParser(code, byRule)}\nexport const WORDS = ${JSON.stringify(words.join(" "))}.split(" ");\n`,
    );
  } catch (fault) {
    if (!(fault instanceof peggy.GrammarError || fault instanceof peggy.parser.SyntaxError)) throw fault;
    console.error(fault.format(sources));
    process.exit(1);
  }
  write(
    "parser.d.ts",
    "/** The parts of a sentence, or how many words were read before it failed. */\nexport function parse(input: string, options: object): unknown[] | number;\nexport const WORDS: readonly string[];\n",
  );
}

/** A house rule is read by itself, yet may name any rule of the built-in book. */
function writeNames(): void {
  const files = ["", "abilities"].flatMap((folder) => filesIn(at(`../../../rules-source/${folder}`), ".md"));
  const names: { name: string; kind: string; formerNames?: string[] }[] = [];
  for (const file of files) {
    let family: { kind?: string; depth: number } = { depth: 0 };
    for (const [, marks = "", heading = "", body = ""] of read(file).matchAll(/^(#+) (.+)$((?:\r?\n(?!#).*)*)/gm)) {
      const former = body.split("\n").flatMap((line) => readFormerNames(line.replace(/[*_]/g, "")));
      const formerNames = former.length > 0 ? former : undefined;
      const { name, timing } = readTitle(heading);
      if (timing) names.push({ name, kind: "ability", formerNames });
      else if (family.kind && marks.length > family.depth) names.push({ name, kind: family.kind, formerNames });
      else family = { kind: marks.length > 1 ? familyUnder(name) : undefined, depth: marks.length };
    }
  }
  // A text that spells out this very length speaks of a Charge.
  const charge = Number(/A Charge is a move of at least ([\d.]+) inch/.exec(files.map(read).join())?.[1]);
  write(
    "names.ts",
    `// Generated from rules-source. Do not edit.\nexport const BUILT_IN_NAMES = ${JSON.stringify(names)} as const;\nexport const CHARGE_INCHES: number = ${charge};\n`,
  );
}

mkdirSync(at("../src/generated"), { recursive: true });
writeNames();
await writeParser();
