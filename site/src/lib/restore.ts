import { BACKUP_FORMAT, BACKUP_VERSION, KEY_PREFIX } from "./keeping.ts";

export type Backup = readonly (readonly [key: string, text: string])[];

/** Checks a backup file's text. Throws, naming the file and the cause. */
export function readBackup(text: string, fileName: string): Backup {
  let file: { format?: unknown; version?: unknown; stored?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(`${fileName}: this is not a backup, or it has been cut short.`);
  }
  if (file?.format !== BACKUP_FORMAT) {
    throw new Error(`${fileName}: this is not a backup. A single game, roster or campaign opens on its own page.`);
  }
  if (file.version !== BACKUP_VERSION) throw new Error(`${fileName}: it came from a newer version of this site.`);
  const entries = Object.entries(file.stored ?? {});
  if (!file.stored || entries.some(([key, value]) => !key.startsWith(KEY_PREFIX) || typeof value !== "string")) {
    throw new Error(`${fileName}: the backup is damaged.`);
  }
  return entries as Backup;
}

/** Whether restoring would write over something different. */
export function wouldReplace(backup: Backup): boolean {
  return backup.some(([key, text]) => ![null, text].includes(localStorage.getItem(key)));
}

/** Puts all of a backup into storage, or throws and leaves storage as it was. */
export function restore(backup: Backup): void {
  const before = backup.map(([key]) => [key, localStorage.getItem(key)] as const);
  try {
    for (const [key, text] of backup) localStorage.setItem(key, text);
  } catch {
    for (const [key] of before) localStorage.removeItem(key);
    for (const [key, text] of before) if (text !== null) localStorage.setItem(key, text);
    throw new Error("This browser's storage is too full for the backup. Nothing was changed.");
  }
}
