import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { InputError, TIMING_LABELS, type Timing, toId } from "../core/index.ts";
import { LIMITS, tooDeep } from "../limits.ts";
import { toTitleCase } from "../text/casing.ts";
import { toLines } from "../text/normalize.ts";
import { escapeMarkup, type MarkdownLine } from "./lines.ts";
import { FAMILY_HEADINGS } from "./title.ts";

/** The author's timings that one of our labels says in full. Any other, such as "Deployment", stays in the text. */
const TIMINGS: ReadonlyMap<string, Timing> = new Map([
  ["passive", "passive"],
  ["aura", "passive"],
  ["main-action", "main-action"],
  ["action", "main-action"],
  ["active", "main-action"],
  ["reactive", "reactive"],
  ["reaction", "reactive"],
  ["trigger", "reactive"],
  ["once-per-game", "once-per-game"],
]);
const TEXT_KEYS = ["desc_long", "long", "text", "effect", "description", "desc_short", "short"];
const OPENING_LABEL = /^([\p{L} ]{1,24})[.:] +/u;
const DRAFT_MARK = /^STUB[.:]? */;
const DRAFT_NOTE = / *\((Placeholder\b[^()]*)\)$/;

/** Whether a text is one of the author's JSON dictionaries of abilities, weapon properties or Unit Types. */
export function isDictionary(text: string): boolean {
  return (
    /^[\s\ufeff]*(?:\/\/.*\s+)?\{\s*["/]/.test(text.slice(0, 500)) &&
    !/"units"\s*:/.test(text) &&
    /"(?:abilities|archetype_vault)"\s*:\s*\{|"ability_dictionary"|"desc_(?:long|short)"\s*:/.test(text)
  );
}

/** Lays a dictionary out as Markdown, each line tied to the string that it came from. */
export function dictionaryToMarkdown(file: string, lines: readonly string[]): MarkdownLine[] {
  const starts = [0];
  for (const line of lines) starts.push((starts.at(-1) ?? 0) + line.length + 1);
  const placeOf = (offset: number): { line: number; column: number } => {
    let [low, high] = [0, lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
  const json = lines.join("\n");
  const root = parseJson(json, file, placeOf);
  const markdown: MarkdownLine[] = [];
  const add: Add = (text, node, { depth, words } = {}) => {
    const opening = words ? json.slice(node.offset, node.offset + node.length).indexOf(words.slice(0, 8)) : 1;
    const { line, column } = placeOf(node.offset + Math.max(opening, 1));
    markdown.push({ text, first: line, last: line, column, depth }, { text: "", first: line, last: line });
  };
  const fields = fieldsOf(root);
  const title = stringOf(fields.get("title")) || "Dictionary";
  const [types, abilities] = [fields.get("archetype_vault"), fields.get("abilities")];
  add(`# ${escapeMarkup(chapterTitle(title, stringOf(fields.get("_id"))))}`, root, { depth: 1 });
  for (const entry of entriesOf(abilities ?? root, abilities !== undefined)) {
    if (entry.fields.size === 0 || !textOf(entry.fields)) {
      const reason = `The entry "${entry.key.value}" has no text. Give it a "desc_long".`;
      throw new InputError("bad-dictionary", reason, { file, ...placeOf(entry.key.offset) });
    }
    addAbility(entry, /weapon/i.test(title), add);
  }
  if (types) add(`## The ${FAMILY_HEADINGS.get("unit-type")}`, types, { depth: 2 });
  for (const entry of types ? entriesOf(types, true) : []) addUnitType(entry, add);
  return markdown;
}

type Add = (text: string, node: Node, options?: { depth?: number; words?: string }) => void;
type Fields = ReadonlyMap<string, Node>;

interface DictionaryEntry {
  readonly key: Node;
  readonly name: string;
  readonly fields: Fields;
}

function parseJson(json: string, file: string, placeOf: (offset: number) => { line: number; column: number }): Node {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(json, errors, { allowTrailingComma: true });
  } catch (fault) {
    if (fault instanceof RangeError) throw tooDeep("The JSON is", LIMITS.yamlDepth, { file });
    throw fault;
  }
  const [first] = errors;
  if (root && !first) return root;
  const reason =
    (first?.offset ?? 0) >= json.trimEnd().length
      ? "This dictionary is cut off: it ends before its last bracket."
      : "This dictionary's JSON is broken here. Look for a missing comma, quote or bracket.";
  throw new InputError("bad-json", reason, { file, ...placeOf(first?.offset ?? 0) });
}

function propertiesOf(node: Node): (readonly [key: Node, value: Node])[] {
  if (node.type !== "object") return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => (key && value ? [[key, value]] : []));
}

function fieldsOf(node: Node): Fields {
  if (node.type === "string") return new Map([["text", node]]);
  return new Map(propertiesOf(node).map(([key, value]) => [String(key.value).toLowerCase(), value]));
}

function stringOf(node: Node | undefined): string {
  return node?.type === "string" ? toLines(String(node.value)).join(" ").replace(/ +/g, " ").trim() : "";
}

function textOf(fields: Fields): Node | undefined {
  return TEXT_KEYS.map((key) => fields.get(key)).find((node) => stringOf(node) !== "");
}

/** In a list of entries every key is one. Elsewhere only an object with a text is. */
function entriesOf(node: Node, isList: boolean): DictionaryEntry[] {
  return propertiesOf(node).flatMap(([key, value]) => {
    const fields = fieldsOf(value);
    const isEntry = isList ? !String(key.value).startsWith("_") : value.type === "object" && textOf(fields);
    const name = stringOf(fields.get("name")) || toTitleCase(stringOf(key).replaceAll("_", " "));
    return isEntry ? [{ key, name, fields }] : [];
  });
}

/** "Ability Dictionary — B (Movement)" becomes "B. Movement". */
function chapterTitle(title: string, id: string): string {
  const letter = /^R-ABIL-([A-Z])$/.exec(id)?.[1];
  const subject = /\(([^()]+)\)$/.exec(title)?.[1] ?? title.replace(/^Abilities: */, "");
  return letter ? `${letter}. ${toTitleCase(subject)}` : title;
}

function addAbility({ key, name, fields }: DictionaryEntry, isWeaponProperty: boolean, add: Add): void {
  const node = textOf(fields) ?? key;
  const isDraft = fields.get("stub")?.value === true || DRAFT_MARK.test(stringOf(node));
  const written = stringOf(node).replace(DRAFT_MARK, "");
  const [opening = "", label = ""] = OPENING_LABEL.exec(written) ?? [];
  const stated = toId(stringOf(fields.get("timing")));
  const timing = TIMINGS.get(stated || toId(label)) ?? "passive";
  const isUnsaid = stated !== "" && !TIMINGS.has(stated) && !toId(written).includes(stated);
  const [closing = "", draftNote] = (isDraft && DRAFT_NOTE.exec(written)) || [];
  const words = written.slice(
    TIMINGS.get(toId(label)) === timing ? opening.length : 0,
    written.length - closing.length,
  );
  const takesX = /(?<![\p{L}\d])X(?![\p{L}\d])/u.test(words) && !/\(x\)$/i.test(name);
  const note = isDraft ? " / Draft" : isWeaponProperty ? " / Weapon Property" : "";
  add(`## ${escapeMarkup(name)}${takesX ? "(X)" : ""} — ${TIMING_LABELS[timing]}${note}`, key, { depth: 2 });
  if (isUnsaid) add(`${toTitleCase(stated.replaceAll("-", " "))}.`, fields.get("timing") ?? key);
  add(escapeMarkup(words), node, { words });
  if (draftNote) add(`*${escapeMarkup(draftNote)}*`, node, { words: draftNote });
  addAside(fields.get("notes"), add);
}

function addUnitType({ key, name, fields }: DictionaryEntry, add: Add): void {
  add(`### ${escapeMarkup(name)}`, key, { depth: 3 });
  addAside(fields.get("identity"), add);
  const parts = [...fields.values()].filter(({ type }) => type === "object").map(fieldsOf);
  for (const node of [fields, ...parts].map(textOf)) if (node) add(escapeMarkup(stringOf(node)), node);
  addAside(fields.get("notes"), add);
}

function addAside(node: Node | undefined, add: Add): void {
  if (node && stringOf(node)) add(`*${escapeMarkup(stringOf(node))}*`, node);
}
