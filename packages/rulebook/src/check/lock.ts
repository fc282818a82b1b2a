import { type Book, InputError, keyOf, type Rule, type RuleKind, type Ruling, writeFigure } from "../core/index.ts";
import { looseNumbersOf, readWording, statedText } from "../diff/wording.ts";
import { hashOf } from "../text/hash.ts";

/** The name of the lock file, which lies in a book's folder. */
export const LOCK_FILE = "rules.lock.json";
const VERSION = 2;

/** A rule or ruling as it was when someone last confirmed that the code fits it. A lock of version 1 has only `wording`. */
export interface Confirmed {
  /** The fingerprint of its words. Absent for a rule that was deleted. */
  readonly wording?: string;
  /** Its numbers in order, then a `|`, then those that it spells out with no unit. */
  readonly numbers?: string;
  /** Kept for a deleted rule too, whose id the published types go on naming. */
  readonly kind?: RuleKind | "ruling";
  /** Whether its sentences were understood. */
  readonly isRead?: boolean;
}

/** By a rule's key, or `ruling/ID`. */
export type Lock = ReadonlyMap<string, Confirmed>;

/** Hashes the timing and the words. Numbers and tables are left out, since the code reads those from the text. */
export function fingerprint(source: Rule | Ruling, listsEachFace = false): string {
  const timing = "key" in source ? source.timing : undefined;
  return hashOf(`${timing ?? ""}:${readWording(statedText(source, false), listsEachFace).words}`);
}

/** Whether a rule has the words that were confirmed. Version 1 took "4, 5 or 6" for three numbers. */
export function hasWording(source: Rule | Ruling, { wording }: Confirmed): boolean {
  return wording === fingerprint(source) || wording === fingerprint(source, true);
}

/** What a lock holds of a rule as it stands. */
export function confirmedOf(source: Rule | Ruling): Confirmed {
  const loose = looseNumbersOf(source);
  const numbers = [...source.quantities.map(writeFigure), ...(loose.length > 0 ? ["|", ...loose] : [])].join(" ");
  return {
    wording: fingerprint(source),
    ...(numbers && { numbers }),
    ...("kind" in source && source.kind !== "section" && { kind: source.kind }),
    ...("kind" in source && source.description && { isRead: true }),
  };
}

/** The lock that confirms a book as it stands. A provisional ruling is there to be replaced, so it is not locked. */
export function lockOf({ rules, rulings }: Book): Lock {
  const sources = [...rules, ...rulings.filter(({ provisional }) => !provisional)];
  return new Map(sources.map((source) => [keyOf(source), confirmedOf(source)]));
}

const SECTIONS = { wording: "wording", numbers: "numbers", kinds: "kind", read: "isRead" } as const;

/** A lock as the text of its file. */
export function printLock(lock: Lock): string {
  const sorted = [...lock].sort(([a], [b]) => (a < b ? -1 : 1));
  const sections = Object.entries(SECTIONS).map(([section, field]) => [
    section,
    Object.fromEntries(sorted.map(([key, confirmed]) => [key, confirmed[field]])),
  ]);
  return `${JSON.stringify({ version: VERSION, ...Object.fromEntries(sections) }, null, 2)}\n`;
}

/** Reads a lock file. Throws an `InputError` for one that is damaged or from a newer version. */
export function parseLock(text: string, file: string): Lock {
  const reason = "The lock file is damaged. Restore it, or delete it and run check with --confirm.";
  const damaged = new InputError("damaged-file", reason, { file });
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (typeof data?.version === "number" && data.version > VERSION) {
    const newer = `The lock file has version ${data.version}, newer than this program reads (${VERSION}). Update coffin-canyon.`;
    throw new InputError("newer-version", newer, { file });
  }
  if (data?.version !== 1 && data?.version !== VERSION) throw damaged;
  const lock = new Map<string, Confirmed>();
  for (const [section, field] of Object.entries(SECTIONS).slice(0, data.version === 1 ? 1 : undefined)) {
    const values = data[section];
    if (typeof values !== "object" || values === null) throw damaged;
    for (const [key, value] of Object.entries(values)) {
      if (typeof value !== (field === "isRead" ? "boolean" : "string")) throw damaged;
      lock.set(key, { ...lock.get(key), [field]: value });
    }
  }
  return lock;
}

/** A lock of version 1 with what it lacks taken from the book that the code was built from, where the words agree. */
export function completeLock(lock: Lock, base: Book): Lock {
  const sources = new Map([...base.rules, ...base.rulings].map((source) => [keyOf(source), source]));
  return new Map(
    [...lock].map(([key, confirmed]) => {
      const source = sources.get(key);
      const isBare = Object.keys(confirmed).length === 1;
      return [key, source && isBare && hasWording(source, confirmed) ? confirmedOf(source) : confirmed];
    }),
  );
}
