import { InputError } from "coffin-canyon";
import { readRoster, type Warning } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { reasonOf } from "./open-file.ts";
import { picksOf } from "./picks.ts";
import { modelsIn } from "./TotalBar.tsx";
import type { Builder } from "./use-rosters.ts";
import { useTabState } from "./use-tab-state.ts";
import { Warnings } from "./Warnings.tsx";

const TYPED = "Typed list";

/** Adds the units of a typed or pasted list to the roster. */
export function TypedList({ builder }: { readonly builder: Builder }): JSX.Element {
  const { id, roster, faction, rules, change } = builder;
  const [text, setText] = useTabState(`typed-${id}`, "");
  const [result, setResult] = useState<{ error?: string; news?: string; warnings?: readonly Warning[] }>({});

  function add(): void {
    try {
      const typed = readRoster(text, { file: TYPED, faction, rules });
      // An empty roster takes the list's name and budget too.
      const heading = { ...(typed.name !== TYPED && { name: typed.name }), budget: typed.budget ?? roster.budget };
      const picks = [...picksOf(builder), ...typed.entries.map(({ pick }) => pick)];
      const error = change({ ...(roster.entries.length === 0 && heading), picks });
      setResult(
        error ? { error } : { news: `Added ${modelsIn(typed)}.`, warnings: typed.warnings.filter(({ file }) => file) },
      );
      if (!error) setText("");
    } catch (fault) {
      const line = fault instanceof InputError ? fault.place.line : undefined;
      setResult({ error: `${line ? `Line ${line}: ` : ""}${reasonOf(fault)}` });
    }
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <label class="field">
        Units, one a line, or a spreadsheet's rows
        <textarea
          rows={5}
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder="2x Lookout: Q2 R12 Shooter [45]"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {result.error && <Notice tone="error">{result.error}</Notice>}
      {result.news && <Notice tone="success">{result.news}</Notice>}
      <Warnings title="in the list" warnings={result.warnings ?? []} />
      <button type="submit" class="button">
        Add these units
      </button>
    </form>
  );
}
