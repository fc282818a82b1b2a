import { downloadFile } from "./files.ts";

/** What every key of this site in localStorage begins with. */
export const KEY_PREFIX = "coffin-canyon:";
export const BACKUP_FORMAT = "coffin-canyon-backup";
export const BACKUP_VERSION = 1;

const UNDERSTOOD = "coffin-canyon-keeping-understood";
let hasAsked = false;

/** Hands the reader everything that the site keeps, as it is stored, in one file. */
export function downloadBackup(): void {
  const stored = Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith(KEY_PREFIX)));
  downloadFile(`${BACKUP_FORMAT}.json`, JSON.stringify({ format: BACKUP_FORMAT, version: BACKUP_VERSION, stored }));
}

function showNote(): void {
  const note = document.querySelector<HTMLTemplateElement>("#keeping-note")?.content.firstElementChild;
  if (!note) return;
  note.querySelector("[data-backup]")?.addEventListener("click", downloadBackup);
  note.querySelector("[data-understood]")?.addEventListener("click", () => {
    note.remove();
    try {
      localStorage.setItem(UNDERSTOOD, "1");
    } catch {
      // With storage full, the note comes back on the next page.
    }
  });
  document.querySelector("main > .page")?.prepend(note);
}

/** After a page's first save: asks the browser not to evict it, and warns that Safari may do so regardless. */
export function askToKeep(): void {
  // Firefox puts the request to the reader, who should have done something first.
  if (hasAsked || typeof document === "undefined" || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => undefined);
  if (!localStorage.getItem(UNDERSTOOD)) showNote();
}
