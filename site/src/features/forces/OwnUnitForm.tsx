import { type Card, formatCard, parseCard } from "coffin-canyon";
import type { RosterPick } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { AbilityPicker } from "./AbilityPicker.tsx";
import type { Builder } from "./use-rosters.ts";

interface OwnUnitFormProps {
  readonly builder: Builder;
  /** The unit to edit. Without it, the form makes a new one. */
  readonly pick?: RosterPick;
  readonly action: string;
  /** Gives the cause where the unit is refused. */
  readonly onSave: (pick: RosterPick) => string | undefined;
}

const FIGURES = [
  { key: "quality", label: "Quality", min: 1, step: 1, required: true },
  { key: "defense", label: "Defense", min: 0, step: 1, required: true },
  { key: "move", label: "Move", min: 0, step: "any", required: true },
  { key: "range", label: "Range", min: 0, step: "any", placeholder: "Melee" },
  { key: "cost", label: "Points", min: 0, step: "any" },
] as const;

type Draft = Record<(typeof FIGURES)[number]["key"] | "name" | "type", string> & { readonly abilities: string[] };

/** The entries after a card's stats, as notation writes them. */
const entriesOf = (card: Card, { rules }: Builder): string[] =>
  formatCard(card, rules)
    .replace(/^(?:[QDMR][\d.]+ ?)+/, "")
    .split(", ")
    .filter(Boolean);

function draftOf(pick: RosterPick | undefined, builder: Builder): Draft {
  const card = parseCard(pick?.card ?? "Q3", builder.rules);
  const entries = entriesOf(card, builder);
  return {
    name: pick?.name ?? "",
    quality: String(card.quality),
    defense: String(card.defense),
    move: String(card.move),
    range: String(card.range ?? ""),
    cost: String(pick?.cost ?? ""),
    type: card.types.length > 0 ? (entries.shift() ?? "") : "",
    abilities: [...new Set([...entries, ...(pick?.abilities ?? [])])],
  };
}

/** A unit of one's own, made or edited field by field. */
export function OwnUnitForm({ builder, pick, action, onSave }: OwnUnitFormProps): JSX.Element {
  const [draft, setDraft] = useState(() => draftOf(pick, builder));
  const [result, setResult] = useState<{ error?: string; news?: string }>({});
  const set = (change: Partial<Draft>) => setDraft((before) => ({ ...before, ...change }));
  const types = Object.values(builder.texts).filter(({ timing }) => timing?.startsWith("Unit Type"));

  function isNotation(name: string): boolean {
    try {
      return Boolean(parseCard(`Q1, ${name}`));
    } catch {
      return false;
    }
  }

  function save(): void {
    const { quality, defense, move, range, cost, type, abilities } = draft;
    const name = draft.name.trim();
    // What the rulebook lacks stays out of the notation, so that the unit still opens where its dictionary is missing.
    const later = abilities.filter((ability) => !isNotation(ability));
    const entries = [type, ...abilities.filter(isNotation)].filter(Boolean).join(", ");
    const error = onSave({
      card: `Q${Number(quality)} D${Number(defense)} M${Number(move)} R${Number(range)} ${entries}`.trim(),
      ...(name && { name }),
      ...(cost !== "" && { cost: Number(cost) }),
      ...(later.length > 0 && { abilities: later }),
      count: pick?.count ?? 1,
    });
    setResult(error ? { error } : { news: `${name || "The unit"} is in the roster.` });
    if (!error && !pick) setDraft(draftOf(undefined, builder));
  }

  return (
    <form
      class="stack forces-own"
      aria-label={action}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <label class="field">
        Unit name
        <input
          required={!pick}
          maxLength={100}
          value={draft.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
      </label>
      <div class="forces-figures">
        {FIGURES.map(({ key, label, ...limits }) => (
          <label key={key} class="field">
            {label}
            <input
              type="number"
              inputMode="decimal"
              {...limits}
              value={draft[key]}
              onInput={(event) => set({ [key]: event.currentTarget.value })}
            />
          </label>
        ))}
        <label class="field">
          Unit Type
          <select value={draft.type} onChange={(event) => set({ type: event.currentTarget.value })}>
            {[...new Set(["", ...types.map(({ name }) => name), draft.type])].map((name) => (
              <option key={name} value={name}>
                {name || "None"}
              </option>
            ))}
          </select>
        </label>
      </div>
      <AbilityPicker shelf={builder} names={draft.abilities} onChange={(abilities) => set({ abilities })} />
      {result.error && <Notice tone="error">{result.error}</Notice>}
      {result.news && <Notice tone="success">{result.news}</Notice>}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
