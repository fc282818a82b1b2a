import { InputError } from "./core/index.ts";
import { isDictionary } from "./layout/dictionary.ts";
import type { Source } from "./layout/lay-out.ts";
import type { Manuscript } from "./parse/parse-book.ts";

/** The names of files that may hold rules. */
export const RULE_FILE = /(?<!\.lock|^package(?:-lock)?)\.(?:md|markdown|txt|docx|json)$/i;
/** The name of the folder that holds a book's abilities. Any other folder within a book is a book of its own. */
const ABILITIES = "abilities";

/** Sorts the files of a folder into books, in reading order. The folder's own book has the name "". */
export function groupIntoBooks(paths: readonly string[]): Map<string, string[]> {
  const rules = paths.filter(
    (path) => RULE_FILE.test(path) && !/(?:^|\/)(?:readme|licen[sc]e|changelog)\.\w+$/i.test(path),
  );
  // Beside Markdown, a text or a Word document is the original that it was made from.
  const hasMarkdown = rules.some((path) => /\.(?:md|markdown)$/i.test(path));
  const books = new Map<string, string[]>();
  const collator = new Intl.Collator("en", { numeric: true });
  for (const path of rules.filter((each) => !(hasMarkdown && /\.(?:txt|docx)$/i.test(each))).sort(collator.compare)) {
    const [top = "", ...rest] = path.split("/");
    const name = rest.length === 0 || top === ABILITIES ? "" : top;
    books.set(name, [...(books.get(name) ?? []), path]);
  }
  const own = books.get("");
  if (own) books.set("", withAbilitiesInPlace(own));
  return new Map([...books].sort(([a], [b]) => collator.compare(a, b)));
}

/** The ability files follow the last chapter that is named for abilities. */
function withAbilitiesInPlace(paths: readonly string[]): string[] {
  const isAbilityFile = (path: string): boolean => path.startsWith(`${ABILITIES}/`);
  const chapters = paths.filter((path) => !isAbilityFile(path));
  const after = chapters.findLastIndex((path) => path.includes(ABILITIES)) + 1 || chapters.length;
  return chapters.toSpliced(after, 0, ...paths.filter(isAbilityFile));
}

const OTHER_KINDS: readonly (readonly [kind: string, name: RegExp, content?: RegExp])[] = [
  ["JSON", /\.json[c5l]?(?:\.bak)?$/i, /^\s*(?:\{\s*["}]|\[\s*(?:[{[\]]|"))/],
  ["HTML or XML", /\.(?:html?|xml|svg)$/i, /^\s*<(?:!doctype|html|\?xml)/i],
  ["YAML", /\.ya?ml$/i],
  ["a spreadsheet", /\.[ct]sv$/i],
  ["program code", /\.(?:[cm]?[jt]sx?|py|sh|css)$/i],
];

/** Whether a file found in a folder belongs to its book. Of JSON, only a dictionary does. */
export function holdsRules({ file, text }: Source): boolean {
  return !/\.json$/i.test(file) || isDictionary(text);
}

/** Refuses a file that plainly holds something other than rules. */
export function refuseOtherKinds({ file, text }: Source): void {
  if (isDictionary(text)) return;
  const start = text.slice(0, 200);
  const [kind] = OTHER_KINDS.find(([, name, content]) => name.test(file) || content?.test(start)) ?? [];
  if (kind)
    throw new InputError(
      "not-a-rulebook",
      `This is ${kind}, not a rulebook in Markdown or plain text, a Word document or an ability dictionary.`,
      { file },
    );
}

/** Refuses a text in which the parser found nothing that could be a rule. */
export function refuseRuleless({ book, entries }: Manuscript, file: string): void {
  const isRule = entries.some(
    ({ rule, section }) =>
      rule.kind !== "section" ||
      rule.examples.length > 0 ||
      (section.title && (book.format === "markdown" || rule.quantities.some(({ unit }) => unit !== "none"))),
  );
  if (isRule || book.rulings.length > 0) return;
  if (entries.length === 0) throw new InputError("empty-file", "This is empty: it holds no rules.", { file });
  const reason =
    'No rules were found, so this is not a rulebook. A rule stands under a heading, such as "## Name — Passive".';
  throw new InputError("not-a-rulebook", reason, { file });
}
