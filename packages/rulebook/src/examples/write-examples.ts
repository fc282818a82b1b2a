import { isMap, isNode, isScalar, isSeq, type Pair, type ParsedNode, parse, parseDocument } from "yaml";
import type { ExampleSource } from "../core/index.ts";

type Fields = Record<string, unknown>;
type Splice = readonly [from: number, to: number, text: string];

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(sorted(one)) === JSON.stringify(sorted(other));

function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted);
  if (!isFields(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(value[key])]));
}

function scalar(value: unknown, bare: RegExp): string {
  return typeof value === "string" && bare.test(value) && parse(value) === value ? value : JSON.stringify(value);
}

/** A value on one line. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (!isFields(value)) return scalar(value, /^[a-z](?:[a-z /-]*[a-z])?(?:-\d+)?$/i);
  return `{ ${Object.entries(value).map(pair).join(", ")} }`;
}

function pair([key, value]: [string, unknown]): string {
  return `${flow(key)}: ${flow(value)}`;
}

/** An example's data as YAML, laid out as the rulebook's own examples are. */
export function printExample(data: unknown): string {
  // JSON drops the fields that are undefined.
  const lines = Object.entries(JSON.parse(JSON.stringify(data)) as Fields).flatMap(([key, value]) => {
    if (key === "title") return `title: ${scalar(value, /^\p{L}[\p{L}\d ,.'’+-]*$/u)}`;
    if (key === "models") return ["models:", ...Object.entries(value as Fields).map((model) => `  ${pair(model)}`)];
    if (!Array.isArray(value) || !isFields(value[0])) return pair([key, value]);
    const item = (each: Fields): string =>
      key === "steps" ? Object.entries(each).map(pair).join("\n    ") : flow(each);
    return [`${key}:`, ...value.map((each) => `  - ${item(each)}`)];
  });
  return lines.join("\n");
}

function endOfLine(yaml: string, offset: number): number {
  // A nested block ends after its last line break.
  const end = yaml.indexOf("\n", yaml[offset - 1] === "\n" ? offset - 1 : offset);
  return end < 0 ? yaml.length : end;
}

/** The least changes to a node's text that make it hold `next` in place of `old`. */
function splicesFor(yaml: string, node: ParsedNode, old: unknown, next: unknown): Splice[] {
  if (isSame(old, next)) return [];
  const whole: Splice[] = [[node.range[0], node.range[1], flow(next)]];
  if (isSeq(node) && Array.isArray(old) && Array.isArray(next)) {
    if (old.length !== next.length) return whole;
    return node.items.flatMap((item, index) => splicesFor(yaml, item, old[index], next[index]));
  }
  if (!isMap(node) || !isFields(old) || !isFields(next)) return whole;
  const added = Object.entries(next).filter(([key]) => !Object.hasOwn(old, key));
  if (node.flow && (added.length > 0 || Object.keys(old).some((key) => !Object.hasOwn(next, key)))) return whole;
  const endOf = ({ key, value }: Pair<ParsedNode, ParsedNode | null>): number =>
    endOfLine(yaml, (value ?? key).range[1]);
  const indent = " ".repeat(node.range[0] - yaml.lastIndexOf("\n", node.range[0]) - 1);
  return node.items.flatMap((item, index): Splice[] => {
    const key = String(isScalar(item.key) && item.key.value);
    const own: Splice[] =
      Object.hasOwn(next, key) && item.value
        ? splicesFor(yaml, item.value, old[key], next[key])
        : [[yaml.lastIndexOf("\n", item.key.range[0]), endOf(item), ""]];
    const more = index === 0 ? added.map((entry) => `\n${indent}${pair(entry)}`).join("") : "";
    return more ? [...own, [endOf(item), endOf(item), more]] : own;
  });
}

/** An example's YAML with other data in it. Its layout and comments stay, unless anchors or the like prevent that. */
export function reprintExample({ yaml, data: old }: ExampleSource, data: unknown): string {
  const { contents } = parseDocument(yaml);
  let text = yaml;
  for (const [from, to, put] of isNode(contents) ? splicesFor(yaml, contents, old, data).toReversed() : [])
    text = text.slice(0, from) + put + text.slice(to);
  try {
    const again = parseDocument(text);
    if (again.errors.length === 0 && isSame(again.toJS(), data)) return text;
  } catch {
    // An alias has lost its anchor.
  }
  return printExample(data);
}

/** A file's text with new YAML in the place of some of its examples. Every other line stays as it is. */
export function replaceExamples(text: string, replacements: readonly (readonly [ExampleSource, string])[]): string {
  // Lines are at the even places, with what ends each between them.
  const parts = text.split(/(\r*\n|[\r\v\u0085\u2028\u2029])/);
  for (const [{ position, yaml }, next] of replacements.toSorted(([a], [b]) => b.position.line - a.position.line)) {
    const lines = next.split("\n").map((line) => line && " ".repeat(position.column - 1) + line);
    parts.splice((position.line - 1) * 2, yaml.split("\n").length * 2 - 1, lines.join(parts[1] ?? "\n"));
  }
  return parts.join("");
}
