import type { Rule } from "coffin-canyon/rules";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { KIND_LABELS } from "../../../lib/labels.ts";
import { PATTERNS, type Pattern } from "../patterns.ts";

export type RuleChoice = Pick<Rule, "key" | "name" | "kind">;

interface StartProps {
  readonly rules: readonly RuleChoice[];
  readonly onOpen: (key: string) => void;
  readonly onPattern: (pattern: Pattern) => void;
  readonly onFile: (file: File) => void;
}

const FAVOURITES = ["brutal-blow", "success", "cover", "armored", "shooter", "hazardous"];
const MOST_SHOWN = 8;

function rulesLike(typed: string, rules: readonly RuleChoice[]): RuleChoice[] {
  const words = typed.trim().toLowerCase();
  if (words === "") return FAVOURITES.flatMap((key) => rules.filter((rule) => rule.key === key));
  const place = ({ name }: RuleChoice): number => name.toLowerCase().indexOf(words);
  return rules
    .filter((rule) => place(rule) >= 0)
    .sort((one, other) => place(one) - place(other) || one.name.length - other.name.length)
    .slice(0, MOST_SHOWN);
}

/** The three ways to begin a rule. */
export function Start({ rules, onOpen, onPattern, onFile }: StartProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const found = rulesLike(typed, rules);
  return (
    <div class="workshop-start">
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (found[0]) onOpen(found[0].key);
        }}
      >
        <h2>Change a rule</h2>
        <input
          type="search"
          aria-label="Find a rule to change"
          placeholder="Find any rule by its name"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <ul class="workshop-choices">
          {found.map(({ key, name, kind }) => (
            <li key={key}>
              <button type="button" onClick={() => onOpen(key)}>
                <strong>{name}</strong> <span class="hint">{KIND_LABELS[kind]}</span>
              </button>
            </li>
          ))}
        </ul>
        {found.length === 0 && <p class="hint">No rule has that in its name.</p>}
      </form>
      <section class="card stack">
        <h2>Invent one</h2>
        <ul class="workshop-choices">
          {PATTERNS.map((pattern) => (
            <li key={pattern.label}>
              <button type="button" onClick={() => onPattern(pattern)}>
                <strong>{pattern.label}</strong> <span class="hint">{pattern.markdown.trim().split("\n").at(-1)}</span>
              </button>
            </li>
          ))}
        </ul>
      </section>
      <section class="card stack">
        <h2>Open a file</h2>
        <p>
          House rules or a whole rulebook, as Markdown, plain text or a Word document, or a dictionary of abilities.
        </p>
        <div class="drop-zone">
          <label class="button">
            Choose a file
            <input
              class="visually-hidden"
              type="file"
              accept=".md,.markdown,.txt,.docx,.json"
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) onFile(input.files[0]);
                input.value = "";
              }}
            />
          </label>
          <span class="hint">Or drop it on this page. It never leaves your browser.</span>
        </div>
      </section>
    </div>
  );
}
