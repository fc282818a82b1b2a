import { type Roster, readRoster, writeRoster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { type Force, muster, STARTERS } from "./forces.ts";
import { counted } from "./game/names.ts";

interface ForceFieldProps {
  readonly force: Force;
  /** The rosters saved on /forces/. */
  readonly saved: readonly Roster[];
  readonly onChange: (force: Force) => void;
}

/** One side's roster: saved, a starter, a file or typed. */
export function ForceField({ force, saved, onChange }: ForceFieldProps): JSX.Element {
  const [fileError, setFileError] = useState("");
  const verdictId = useId();
  const mustered = useMemo(() => muster(force), [force]);
  const ready = [
    ...saved.map((roster) => ({
      name: `Saved: ${roster.name}`,
      force: { text: writeRoster(roster), file: roster.name },
    })),
    ...STARTERS.map(({ name, text }) => ({ name, force: { text, file: "" } })),
  ];

  function change(next: Force): void {
    setFileError("");
    onChange(next);
  }

  function open(text: string, file: string): void {
    // A file that cannot be read throws here, and leaves the roster that was there.
    readRoster(text, { file });
    change({ text, file });
  }

  return (
    <>
      <label class="field">
        Roster
        <select
          value={ready.findIndex((known) => known.force.text === force.text)}
          onChange={({ currentTarget }) => change(ready[Number(currentTarget.value)]?.force ?? { text: "", file: "" })}
        >
          <option value={-1}>{force.file ? "From a file" : "Typed below"}</option>
          {ready.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {force.file ? (
        <p class="small">
          <strong>{force.file}:</strong>{" "}
          {"cards" in mustered && [...new Set(mustered.cards.map(({ name }) => name))].join(", ")}{" "}
          <button type="button" class="button quiet small" onClick={() => change({ text: "", file: "" })}>
            Type units instead
          </button>
        </p>
      ) : (
        <label class="field">
          Units, one a line
          <textarea
            class="play-notation"
            rows={6}
            spellcheck={false}
            autocapitalize="off"
            placeholder="2x Deputy: Q3 D1 M6 R12 Grunt, Dodge"
            value={force.text}
            aria-invalid={"error" in mustered && force.text !== ""}
            aria-describedby={verdictId}
            onInput={({ currentTarget }) => change({ text: currentTarget.value, file: "" })}
          />
        </label>
      )}
      <p id={verdictId} class={"error" in mustered ? "small play-fault" : "hint"} role="status">
        {"error" in mustered
          ? mustered.error
          : [`${counted(mustered.cards.length, "model")}.`, ...mustered.notes].join(" ")}
      </p>
      <FilePicker label="Open a roster file" dropHint="or drop one here" onText={open} onError={setFileError} />
      {fileError && <Notice tone="error">{fileError}</Notice>}
    </>
  );
}
