import { join } from "node:path";
import { readExamples, readManuscript } from "@coffin-canyon/rulebook";
import { type ExampleSource, InputError } from "@coffin-canyon/rulebook/core";
import { isFolder, listFiles, readTextFile } from "@coffin-canyon/rulebook/node";

const MARKDOWN = /\.(?:md|markdown)$/i;
const HOLDS_EXAMPLES = /\.(?:md|markdown|ya?ml)$/i;
/** A document with none of these is some other data, such as a faction. */
const EXAMPLE_KEYS = ["title", "models", "steps"];
const EXAMPLE_KEY = new RegExp(`(?:^|[{"])(?:${EXAMPLE_KEYS.join("|")})"?:`, "m");
const EXAMPLE_FENCE = /^(?:`{3,9}|~{3,9}) ?example\b/im;

/** The examples in a YAML file, a Markdown file or a folder of them. Throws where there are none. */
export async function gatherExamples(path: string): Promise<ExampleSource[]> {
  const examples: ExampleSource[] = [];
  if (await isFolder(path)) {
    for (const name of await listFiles(path, HOLDS_EXAMPLES)) {
      const found = await examplesInFile(join(path, name));
      // A folder may hold other YAML too, such as scenarios.
      examples.push(...found.filter(({ data }) => MARKDOWN.test(name) || (isMapping(data) && "steps" in data)));
    }
  } else {
    const found = await examplesInFile(path);
    if (found.some(({ data }) => isMapping(data) && EXAMPLE_KEYS.some((key) => key in data))) {
      for (const example of found) examples.push(example);
    }
  }
  if (examples.length === 0) {
    const reason =
      "There are no examples here. An example is a YAML document with a title and steps, or a fenced example block in Markdown.";
    throw new InputError("no-examples", reason, { file: path });
  }
  return examples;
}

async function examplesInFile(file: string): Promise<ExampleSource[]> {
  return examplesInText(await readTextFile(file), file);
}

/** The examples in the text of a YAML or Markdown file. */
export function examplesInText(text: string, file: string): ExampleSource[] {
  if (!MARKDOWN.test(file) && !EXAMPLE_FENCE.test(text)) {
    const isYaml = HOLDS_EXAMPLES.test(file) || EXAMPLE_KEY.test(text);
    return isYaml ? readExamples(text, file) : [];
  }
  const { book, entries } = readManuscript({ file, text });
  const [fault] = entries.flatMap(({ body }) => body.faults);
  if (fault) throw new InputError(fault.code, fault.message, { file, line: fault.line, column: fault.column });
  return book.rules.flatMap(({ examples }) => examples);
}

function isMapping(data: unknown): data is object {
  return typeof data === "object" && data !== null;
}
