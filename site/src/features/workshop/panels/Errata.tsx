import type { Erratum, MarkedWords } from "coffin-canyon/parser";
import type { Draft } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { downloadFile } from "../../../lib/files.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { reader } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";

function Line({
  label,
  words,
  Mark,
}: {
  label: string;
  words: readonly MarkedWords[];
  Mark: "del" | "ins";
}): JSX.Element | null {
  if (words.length === 0) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>{words.map(({ text, marked }, index) => (marked ? <Mark key={index}>{text}</Mark> : text))}</dd>
    </>
  );
}

/** Each changed rule with its old and its new sentences. */
export function ErrataList({ entries }: { readonly entries: readonly Erratum[] }): JSX.Element {
  return (
    <div class="workshop-errata">
      {entries.length === 0 && <p>No rule differs from the book.</p>}
      {entries.map(({ id, of, name, kind, notes, sentences }) => (
        <section key={`${of} ${id}`}>
          <h3>{name}</h3>
          {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
          {sentences.map(({ before, after }, index) => (
            <dl key={index}>
              <Line label={after.length > 0 ? "Was" : "Taken out"} words={before} Mark="del" />
              <Line label={before.length > 0 ? "Now" : kind === "added" ? "Reads" : "Added"} words={after} Mark="ins" />
            </dl>
          ))}
        </section>
      ))}
    </div>
  );
}

/** The errata, as a page to print or a file to send. */
export function Errata({ name, drafts }: { readonly name: string; readonly drafts: readonly Draft[] }): JSX.Element {
  const title = `Errata: ${name}`;
  const { value, fault } = useAnswer(() => reader("errata", drafts, title), [drafts, title]);
  if (!value) return fault ? <Notice tone="error">{fault}</Notice> : <p class="hint">Comparing with the book…</p>;
  return (
    <div class="stack workshop-column">
      <p class="row no-print">
        <button type="button" class="button primary" onClick={() => print()}>
          Print the errata
        </button>
        <button
          type="button"
          class="button"
          onClick={() => downloadFile(`${title}.md`, value.markdown, "text/markdown")}
        >
          Save as Markdown
        </button>
        <button type="button" class="button" onClick={() => downloadFile(`${title}.html`, value.html, "text/html")}>
          Save as a web page
        </button>
      </p>
      <h2>{title}</h2>
      <ErrataList entries={value.entries} />
    </div>
  );
}
