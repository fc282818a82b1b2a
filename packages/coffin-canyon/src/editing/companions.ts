import { book as core } from "@coffin-canyon/definitions/book";
import { type FileCache, type Manuscript, readManuscript } from "@coffin-canyon/rulebook";
import { type Book, InputError } from "@coffin-canyon/rulebook/core";
import { builtIn } from "./built-in.ts";
import { type Draft, draftOf, joinDrafts, sourceOf } from "./drafts.ts";

/** Drafts as they were read, and the entries of the supplement that were read with them. */
interface Company {
  readonly manuscript: Manuscript;
  readonly companions: readonly Draft[];
}

const spaced = (text: string): string => ` ${text.match(/[\p{L}\d]+/gu)?.join(" ") ?? ""} `;

/** The supplement's entries that a book lacks, and names in a rule that is not understood. */
function namedIn({ rules }: Book): Draft[] {
  const words = spaced(rules.flatMap(({ unread, text }) => (unread?.length ? [text] : [])).join(" "));
  return builtIn.rules
    .slice(core.rules.length)
    .filter(({ name }) => [name, `${name}s`].some((form) => words.includes(spaced(form))))
    .filter(({ key }) => !rules.some((rule) => rule.key === key))
    .flatMap(({ key }) => draftOf(key) ?? [])
    .map((draft) => ({ ...draft, id: `supplement/${draft.id}` }));
}

/** The parser knows only the rulebook's names, so a draft that names an entry of the supplement is read with it. */
export function readInCompany(drafts: readonly Draft[], cache?: FileCache): Company {
  const companions: Draft[] = [];
  for (;;) {
    const manuscript = readManuscript([...drafts, ...companions].map(sourceOf), cache);
    const more = namedIn(manuscript.book).filter(({ id }) => !companions.some((each) => each.id === id));
    if (more.length === 0) return { manuscript, companions };
    companions.push(...more);
  }
}

/** Some drafts as one Markdown file, which `--rules` takes as it is. An entry of the supplement that they need comes too. */
export function draftsToMarkdown(name: string, drafts: readonly Draft[]): string {
  try {
    return joinDrafts(name, [...drafts, ...readInCompany(drafts).companions]);
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    // What cannot be read must still be saved.
    return joinDrafts(name, drafts);
  }
}
