import { type Roster, readRoster, writeRosterText } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { forceRules } from "../forces/rulebooks.ts";
import { type Force, forceOf, muster, replace, STARTERS } from "./forces.ts";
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
    ...saved.map((roster) => ({ name: `Saved: ${roster.name}`, force: forceOf(roster) })),
    ...STARTERS.map(({ name, text }) => ({ name, force: { text, file: "" } })),
    ...(force.typed ? [{ name: "What you typed", force: { text: force.typed, file: "" } }] : []),
  ];
  const picked = ready.findIndex((known) => known.force.text === force.text);

  function change(next: Force): void {
    setFileError("");
    onChange(next);
  }

  function open(text: string, file: string): void {
    // A file that cannot be read throws here, and leaves the roster that was there.
    readRoster(text, { file, rules: forceRules() });
    change(replace(force, { text, file }));
  }

  async function edit(): Promise<void> {
    const question = { title: "Replace what you typed before?", confirm: "Replace it" };
    if (force.typed && !(await askFirst(question))) return;
    const rules = forceRules();
    const text = "error" in mustered ? force.text : writeRosterText(readRoster(force.text, { rules }), rules);
    change({ text, file: "" });
  }

  return (
    <>
      <label class="field">
        Roster
        <select
          value={picked}
          onChange={({ currentTarget }) => change(replace(force, ready[Number(currentTarget.value)]?.force ?? force))}
        >
          {picked < 0 && <option value={-1}>{force.file ? "From a file" : "Typed below"}</option>}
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
          <button type="button" class="button quiet small" onClick={edit}>
            Edit as text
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
            onInput={({ currentTarget }) => change({ ...force, text: currentTarget.value })}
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
