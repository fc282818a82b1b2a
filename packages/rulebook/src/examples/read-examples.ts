import { Composer, type CST, type Document, isMap, isNode, isScalar, Lexer, Parser, parseDocument } from "yaml";
import { type ExampleSource, InputError, type Place, type Position } from "../core/index.ts";
import { LIMITS, refusePast, tooDeep } from "../limits.ts";
import { toLines } from "../text/normalize.ts";

const TAB_WIDTHS = [2, 4, 8];

/**
 * Reads the examples in a YAML text, one to a document. `start` is where the text begins in its file.
 * Throws an `InputError` that names the place where the YAML is broken or past a limit.
 */
export function readExamples(
  text: string,
  file: string,
  start: Omit<Position, "file"> = { line: 1, column: 1 },
): ExampleSource[] {
  refusePast(text.length, LIMITS.yamlLength, "characters of YAML", { file });
  if (!/^ *\t/m.test(text)) return readSpaced(text, file, start);
  // YAML is indented with spaces alone, and a file does not say how wide its tabs are.
  let fault: unknown;
  for (const width of TAB_WIDTHS) {
    try {
      const spaced = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", " ".repeat(width)));
      return readSpaced(spaced, file, start);
    } catch (each) {
      if (!(each instanceof InputError && each.code === "broken-yaml")) throw each;
      fault ??= new InputError(each.code, `${each.reason} If the tabs are at fault, indent with spaces.`, each.place);
    }
  }
  throw fault;
}

function readSpaced(text: string, file: string, start: Omit<Position, "file">): ExampleSource[] {
  const yaml = `${toLines(text).map(straightenQuotes).join("\n").trimEnd()}\n`;
  const origin = { file, ...start };
  const examples: ExampleSource[] = [];
  let counted = { offset: 0, line: start.line };
  for (const document of new Composer({ prettyErrors: false, merge: true }).compose(tokensWithinLimits(yaml, origin))) {
    const [fault] = document.errors;
    if (fault) {
      const place = advance(origin, yaml, Math.min(fault.pos[0], yaml.length - 1));
      throw new InputError("broken-yaml", `This is not valid YAML. ${fault.message}.`, place);
    }
    const { contents } = document;
    if (!contents || (isScalar(contents) && contents.value === null)) continue;
    const offset = yaml.lastIndexOf("\n", contents.range[0]) + 1;
    counted = { offset, line: counted.line + yaml.slice(counted.offset, offset).split("\n").length - 1 };
    const position = { ...origin, line: counted.line };
    const data = toData(document, position);
    const title = isMap(contents) ? contents.get("title") : undefined;
    examples.push({
      title: typeof title === "string" || typeof title === "number" ? String(title) : "Untitled example",
      yaml: yaml.slice(offset, contents.range[2]).trimEnd(),
      data,
      position,
    });
  }
  return examples;
}

/** Where a path into an example's data stands in its file. A path that leads nowhere gives its nearest parent. */
export function positionOfPath(example: ExampleSource, path: Place["path"] = []): Position {
  const document = parseDocument(example.yaml, { merge: true });
  for (let length = path.length; length > 0; length--) {
    const parent = length === 1 ? document.contents : document.getIn(path.slice(0, length - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path[length - 1]))?.key
      : document.getIn(path.slice(0, length), true);
    if (isNode(node) && node.range) return advance(example.position, example.yaml, node.range[0]);
  }
  return example.position;
}

/** A word processor curls the quotes around a value, and may do so to an inch mark inside it. */
function straightenQuotes(line: string): string {
  return line.replace(/(?<=[:,[{-] ?)“([^“]{0,300}?)”(?= *(?:[,}\]#]|$))/g, (_, value: string) =>
    JSON.stringify(value),
  );
}

function advance(origin: Position, text: string, offset: number): Position {
  const lines = text.slice(0, offset).split("\n");
  return {
    file: origin.file,
    line: origin.line + lines.length - 1,
    column: origin.column + (lines.at(-1)?.length ?? 0),
  };
}

/** Feeds the parser by hand, so that it stops at the first token past a limit. */
function* tokensWithinLimits(yaml: string, origin: Position): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(yaml)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.yamlDepth + 2) {
      throw tooDeep("The YAML is", LIMITS.yamlDepth, advance(origin, yaml, parser.offset));
    }
    const begun = parser.stack[0]?.offset ?? parser.offset;
    if (parser.offset - begun > LIMITS.exampleLength) {
      const what = "characters or more in one example";
      refusePast(parser.offset - begun, LIMITS.exampleLength, what, advance(origin, yaml, begun));
    }
  }
  yield* parser.end();
}

function toData(document: Document.Parsed, position: Position): unknown {
  let data: unknown;
  try {
    document.options.logLevel = "silent";
    data = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
  } catch (fault) {
    const cause = fault instanceof Error ? fault.message : String(fault);
    const reason = cause.startsWith("Excessive alias")
      ? `Too large: the aliases expand more than ${LIMITS.yamlAliases} times, which is the limit.`
      : `This is not valid YAML. ${cause}.`;
    throw new InputError("broken-yaml", reason, position);
  }
  refuseDeepData(data, 0, position);
  return data;
}

/** An alias can nest data, or make it hold itself, without the text being nested. */
function refuseDeepData(data: unknown, depth: number, position: Position): void {
  if (typeof data !== "object" || data === null) return;
  if (depth > LIMITS.yamlDepth) throw tooDeep("The YAML is", LIMITS.yamlDepth, position);
  for (const value of Object.values(data)) refuseDeepData(value, depth + 1, position);
}
