import { automation, compiled, createRules, following } from "@coffin-canyon/engine";
import { type RuleReading, readingsOf } from "@coffin-canyon/rulebook";
import { type Book, InputError, type Rule, toEnglish, type Unread } from "@coffin-canyon/rulebook/core";
import { parseSound, readShelf } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, printResult } from "../shared.ts";
import { BUILT_IN } from "./built-in.ts";
import { indented } from "./words.ts";

interface Told {
  readonly id: string;
  readonly name: string;
  readonly kind: Rule["kind"];
  readonly plays: "text" | "code" | "table";
  readonly reading: string | null;
  readonly file: string;
  readonly unread: readonly (Omit<Unread, "suggestion"> & { readonly suggestion: string | null })[];
}

/** Finding the nearest sentence takes some milliseconds, so a very long book gets them for its first rules only. */
const MOST_SUGGESTED = 500;

const builtIn = BUILT_IN["coffin-canyon"];
const isHeld = ({ kind, description, unread }: Rule): boolean =>
  kind !== "section" ? /^(?:ability|trait|unit-type)$/.test(kind) : Boolean(description ?? unread);

function tell(book: Book, readings: readonly RuleReading[]): Told[] {
  const marks = new Map(readings.map(({ rule, unread }) => [rule, unread]));
  const held = book.rules.filter(isHeld);
  let entries: ReturnType<typeof compiled>["data"]["entries"] | undefined;
  return held.map((rule) => {
    const { id, key, name, position } = rule;
    const known = builtIn.rules.find((each) => each.key === id && each.kind !== "section");
    const kind = known?.kind ?? rule.kind;
    const description = following.keepCode?.includes(key) ? undefined : rule.description;
    const isCoded = known !== undefined && automation[id]?.level !== "table";
    // Words that are not understood leave a built-in rule doing what it did, with their numbers.
    if (!description && known?.description)
      entries ??= compiled(createRules({ books: [{ ...book, rules: held, rulings: [] }] })).data.entries;
    const played = description ?? (known?.description && entries?.[id]?.description);
    const unread = (marks.get(rule) ?? rule.unread ?? []).map((mark) => ({
      ...mark,
      suggestion: mark.suggestion ?? null,
    }));
    const reading = played ? toEnglish(played, { kind, rules: [...held, ...builtIn.rules] }) : null;
    return {
      id,
      name,
      kind,
      plays: description ? "text" : isCoded ? "code" : "table",
      reading,
      file: position.file,
      unread,
    };
  });
}

async function tellOf(path: string | undefined): Promise<Told[]> {
  if (path === undefined) return tell(builtIn, []);
  const [sources = { path, sources: [] }] = await readShelf(path);
  const manuscript = parseSound(sources);
  const stopped = new Set(manuscript.book.rules.filter(({ unread }) => unread).slice(0, MOST_SUGGESTED));
  const told = tell(
    manuscript.book,
    readingsOf(manuscript, (rule) => stopped.has(rule)),
  );
  if (told.length > 0) return told;
  const reason =
    'There is no ability, Terrain Trait or Unit Type here. An ability\'s heading reads "## Name — Passive".';
  throw new InputError("not-a-rulebook", reason, { file: path });
}

function describe({ name, plays, reading, file, unread }: Told, isMarked: boolean): string {
  const how = { text: "plays from its text", code: "plays as the built-in rule does", table: "at the table" }[plays];
  const marks = (isMarked || plays === "table" ? unread : []).flatMap(({ line, column, text, reason, suggestion }) => [
    `${file}:${line}:${column}: it stops at "${text}". ${reason}`,
    ...(suggestion ? [`The nearest sentence that plays: ${suggestion}`] : []),
  ]);
  const lines = [...(reading ? [reading.replaceAll("\n\n", "\n")] : []), ...marks];
  return [`${name}: ${how}`, ...lines.map((line) => indented(line))].join("\n");
}

/** The command `read`. */
export async function read(file: string | undefined, options: CommonOptions): Promise<void> {
  const path = file ?? options.rules;
  const told = await tellOf(path);
  const ofKind = (kind: Rule["kind"]): Omit<Told, "kind">[] =>
    told.filter((each) => each.kind === kind).map(({ kind: _, ...rest }) => rest);
  const count = (plays: Told["plays"]): number => told.filter((each) => each.plays === plays).length;
  printResult(options, { abilities: ofKind("ability"), traits: ofKind("trait"), unitTypes: ofKind("unit-type") }, () =>
    [
      ...told.map((each) => describe(each, path !== undefined)),
      `From their text: ${count("text")}. By built-in rules: ${count("code")}. At the table: ${count("table")}.`,
    ].join("\n\n"),
  );
}
