import type { FoundRule } from "coffin-canyon/workshop";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../counted.ts";

/** A file that has been read, and waits for the editor to pick from it. */
export interface OpenedFile {
  readonly file: string;
  readonly name: string | undefined;
  readonly rules: readonly FoundRule[];
}

interface FileOfferProps {
  readonly opened: OpenedFile;
  /** The keys of the rules that the set has a draft of. */
  readonly taken: ReadonlySet<string>;
  readonly onTake: (rules: readonly FoundRule[], asNewSet: boolean) => void;
  readonly onCancel: () => void;
}

const STATUS = { new: "New", changed: "Differs from the book", same: "As in the book" };

/** The rules found in a file, with those that say something new ticked. */
export function FileOffer({ opened: { file, rules }, taken, onTake, onCancel }: FileOfferProps): JSX.Element {
  const [ticked, setTicked] = useState(rules.filter(({ status }) => status !== "same"));
  const toggle = (rule: FoundRule): void =>
    setTicked(rules.filter((each) => (each === rule) !== ticked.includes(each)));
  return (
    <section class="card stack workshop-column" aria-label="Rules in the file">
      <h2>
        {counted(rules.length, "rule")} in {file}
      </h2>
      <p class="row">
        <button
          type="button"
          class="button primary"
          disabled={ticked.length === 0}
          onClick={() => onTake(ticked, false)}
        >
          Add {counted(ticked.length, "rule")}
        </button>
        {taken.size > 0 && (
          <button type="button" class="button" disabled={ticked.length === 0} onClick={() => onTake(ticked, true)}>
            Open as a new set
          </button>
        )}
        <button type="button" class="button quiet" onClick={() => setTicked(ticked.length > 0 ? [] : [...rules])}>
          {ticked.length > 0 ? "Tick none" : "Tick all"}
        </button>
        <button type="button" class="button quiet" onClick={onCancel}>
          Cancel
        </button>
      </p>
      <ul class="workshop-found">
        {rules.map((rule) => (
          <li key={rule.key}>
            <label class="check">
              <input type="checkbox" checked={ticked.includes(rule)} onChange={() => toggle(rule)} />
              <span>
                {rule.name}{" "}
                <span class="hint">
                  {STATUS[rule.status]}
                  {taken.has(rule.key) && ". It replaces yours, which is kept as a version."}
                </span>
              </span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
