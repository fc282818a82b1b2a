import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadFile } from "../../lib/files.ts";
import { Notice } from "../../ui/Notice.tsx";
import type { SavedText, SavedTexts, StorageFault } from "./saved-texts.ts";
import "./saved-bar.css";

interface SavedBarProps {
  /** What the files are, as in "roster". */
  readonly noun: string;
  readonly saved: SavedTexts;
  readonly current: SavedText | undefined;
  readonly onChoose: (id: string) => void;
  readonly children: ComponentChildren;
}

/** Chooses among saved files, exports one, and deletes one with a way back. */
export function SavedBar({ noun, saved, current, onChoose, children }: SavedBarProps): JSX.Element {
  const [deleted, setDeleted] = useState<SavedText>();
  const byName = saved.items.toSorted(
    (one, other) => one.name.localeCompare(other.name) || one.id.localeCompare(other.id),
  );

  function remove(item: SavedText): void {
    saved.remove(item.id);
    setDeleted(item);
  }
  function restore(item: SavedText): void {
    saved.put(item);
    onChoose(item.id);
    setDeleted(undefined);
  }

  return (
    <div class="no-print">
      <StorageNotice fault={saved.fault} />
      <div class="saved-bar">
        {byName.length > 1 && current && (
          <label class="field">
            Saved {noun}s
            <select value={current.id} onChange={(event) => onChoose(event.currentTarget.value)}>
              {byName.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        {children}
        {current && (
          <>
            <button type="button" class="button" onClick={() => downloadFile(`${current.name}.json`, current.text)}>
              Export {noun}
            </button>
            <button type="button" class="button danger" onClick={() => remove(current)}>
              Delete {noun}
            </button>
          </>
        )}
      </div>
      {deleted && (
        <Notice>
          Deleted {deleted.name}.{" "}
          <button type="button" class="button small" onClick={() => restore(deleted)}>
            Bring it back
          </button>
        </Notice>
      )}
    </div>
  );
}

/** Says that storage failed, and offers whatever could not be read. */
export function StorageNotice({ fault }: { readonly fault: StorageFault | undefined }): JSX.Element | null {
  if (!fault) return null;
  const { message, raw } = fault;
  return (
    <Notice tone="warning">
      {message}{" "}
      {raw !== undefined && (
        <button type="button" class="button small" onClick={() => downloadFile("unread.json", raw)}>
          Download it
        </button>
      )}
    </Notice>
  );
}
