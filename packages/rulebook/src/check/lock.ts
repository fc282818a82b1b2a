import { type Book, InputError, type Rule, type Ruling } from "../core/index.ts";
import { readWording, statedText } from "../diff/wording.ts";

/** The name of the lock file, which lies in a book's folder. */
export const LOCK_FILE = "rules.lock.json";
const VERSION = 1;

/** For each rule's key, and `ruling/ID` for each ruling, the fingerprint of the wording that the code was confirmed to fit. */
export type Lock = ReadonlyMap<string, string>;

/** A short hash (64-bit FNV-1a). */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** The key under which a lock holds a rule or ruling. */
export function lockKey(source: Rule | Ruling): string {
  return "key" in source ? source.key : `ruling/${source.id}`;
}

/** Hashes the timing and the words. Numbers and tables are left out, since the code reads those from the text. */
export function fingerprint(source: Rule | Ruling): string {
  const timing = "key" in source ? source.timing : undefined;
  return hashOf(`${timing ?? ""}:${readWording(statedText(source, false)).words}`);
}

/** The lock that confirms a book as it stands. A provisional ruling is there to be replaced, so it is not locked. */
export function lockOf({ rules, rulings }: Book): Lock {
  const sources = [...rules, ...rulings.filter(({ provisional }) => !provisional)];
  return new Map(sources.map((source) => [lockKey(source), fingerprint(source)]));
}

/** A lock as the text of its file. */
export function printLock(lock: Lock): string {
  const wording = Object.fromEntries([...lock].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ version: VERSION, wording }, null, 2)}\n`;
}

/** Reads a lock file. Throws an `InputError` for one that is damaged or from a newer version. */
export function parseLock(text: string, file: string): Lock {
  const reason = "The lock file is damaged. Restore it, or delete it and run check with --confirm.";
  const damaged = new InputError("damaged-file", reason, { file });
  let data: { version?: unknown; wording?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (typeof data?.version === "number" && data.version > VERSION) {
    const newer = `The lock file has version ${data.version}, newer than this program reads (${VERSION}). Update coffin-canyon.`;
    throw new InputError("newer-version", newer, { file });
  }
  if (data?.version !== VERSION || typeof data.wording !== "object" || data.wording === null) throw damaged;
  const entries = Object.entries(data.wording);
  if (entries.some(([, print]) => typeof print !== "string")) throw damaged;
  return new Map(entries);
}
