import type { Faction } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { downloadFile } from "../../lib/files.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import type { SavedText, SavedTexts } from "./saved-texts.ts";
import type { Rosters } from "./use-rosters.ts";

interface LibraryProps {
  readonly rosters: Rosters;
  readonly factions: readonly Faction[];
  readonly factionFiles: SavedTexts;
  readonly dictionaries: SavedTexts;
  readonly onBegin: (faction: Faction | undefined) => void;
  readonly onOpen: (id: string) => void;
  readonly onFile: (text: string, file: string) => Promise<void>;
  readonly onError: (message: string) => void;
}

const byName = (items: readonly SavedText[]): SavedText[] =>
  items.toSorted((one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id));

/** Where a roster is begun, and the saved rosters and files are kept. */
export function Library(props: LibraryProps): JSX.Element {
  const { rosters, factions, factionFiles, dictionaries, onBegin, onOpen, onFile, onError } = props;
  const { saved, current, builder } = rosters;
  const files = [factionFiles, dictionaries].flatMap((store) => byName(store.items).map((item) => ({ store, item })));

  async function remove({ id, name }: SavedText): Promise<void> {
    if (!(await askFirst({ title: `Delete ${name}?`, detail: "It cannot be brought back.", confirm: "Delete" })))
      return;
    if (id === current?.id) rosters.choose(saved.items.find((other) => other.id !== id)?.id ?? "");
    saved.remove(id);
  }

  async function forget(store: SavedTexts, { id, name }: SavedText): Promise<void> {
    const detail = "Your rosters stay. Open the file again to have it back.";
    if (await askFirst({ title: `Remove ${name}?`, detail, confirm: "Remove" })) store.remove(id);
  }

  return (
    <section class="forces-library no-print" aria-label="My lists">
      {saved.items.length > 0 && (
        <div>
          <h2>Saved rosters</h2>
          <ul class="forces-list">
            {byName(saved.items).map((item) => (
              <li key={item.id} class="forces-head">
                <button
                  type="button"
                  class="button"
                  aria-pressed={item.id === current?.id}
                  onClick={() => onOpen(item.id)}
                >
                  {item.name}
                </button>
                <button
                  type="button"
                  class="button danger"
                  aria-label={`Delete ${item.name}`}
                  onClick={() => remove(item)}
                >
                  Delete
                </button>
              </li>
            ))}
          </ul>
          <p class="row">
            {builder && (
              <button
                type="button"
                class="button"
                onClick={() => rosters.keep({ ...builder.roster, name: `${builder.roster.name} copy` })}
              >
                Make a copy
              </button>
            )}
            {current && !builder && (
              <button type="button" class="button" onClick={() => downloadFile(`${current.name}.json`, current.text)}>
                Export {current.name}
              </button>
            )}
          </p>
        </div>
      )}
      <div>
        <h2>Begin a roster</h2>
        <div class="forces-factions">
          {factions.map((faction) => (
            <button key={faction.name} type="button" class="button" onClick={() => onBegin(faction)}>
              {faction.name}
              <span class="hint">{faction.units.length} units</span>
            </button>
          ))}
          <button type="button" class="button" onClick={() => onBegin(undefined)}>
            Units of my own
            <span class="hint">Make, type or paste them</span>
          </button>
        </div>
        <p class="hint">
          The starters and their prices are this project's own. The author's factions and ability dictionaries are in{" "}
          <a href="https://github.com/steamcrow/coffin">steamcrow/coffin on GitHub</a>, the factions under{" "}
          <code>data/factions</code>: download one and open it here.
        </p>
        <FilePicker
          label="Open a faction or roster file"
          dropHint="Or drop it here: a spreadsheet's CSV or an ability dictionary too. It stays in this browser."
          multiple
          onText={onFile}
          onError={onError}
        />
        {files.length > 0 && (
          <details>
            <summary>Files kept in this browser ({files.length})</summary>
            <ul class="forces-list">
              {files.map(({ store, item }) => (
                <li key={item.id} class="forces-head">
                  <span>{item.name}</span>
                  <button
                    type="button"
                    class="button small"
                    aria-label={`Remove ${item.name}`}
                    onClick={() => forget(store, item)}
                  >
                    Remove
                  </button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </section>
  );
}
