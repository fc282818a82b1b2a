import { InputError } from "@coffin-canyon/rulebook/core";
import { standingOf } from "./ledger.ts";
import { LEDGER_FORMAT, LEDGER_VERSION, ledgerSchema, validate } from "./schema.ts";
import type { Ledger } from "./types.ts";

const MOST_CHARACTERS = 5_000_000;

/** A ledger as the text of a campaign file. Refuses one that `readLedger` could not read back. */
export function writeLedger(ledger: Ledger): string {
  const text = `${JSON.stringify(validate(ledgerSchema, ledger), null, 2)}\n`;
  refuseTooLong(text);
  return text;
}

/** Reads a campaign file. One that is newer, damaged or of another kind is refused as just that. */
export function readLedger(text: string, file?: string): Ledger {
  refuseTooLong(text, file);
  const damaged = (cause: string) =>
    new InputError("damaged-file", `This campaign file is damaged: ${cause}`, { file });
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    if (text.trim() === "") throw damaged("it is empty.");
    const isLedger = text.includes(LEDGER_FORMAT) || text.trimStart().startsWith("{");
    if (isLedger) throw damaged(`it is not valid JSON (${error instanceof Error ? error.message : error}).`);
  }
  if (typeof data !== "object" || data === null || !("format" in data) || data.format !== LEDGER_FORMAT) {
    throw new InputError("wrong-kind", "This is the wrong kind of file: it is not a campaign ledger.", { file });
  }
  if ("version" in data && typeof data.version === "number" && data.version > LEDGER_VERSION) {
    const reason = `This campaign is of version ${data.version}, newer than version ${LEDGER_VERSION}. Update coffin-canyon.`;
    throw new InputError("newer-version", reason, { file });
  }
  try {
    const ledger = validate(ledgerSchema, data);
    standingOf(ledger);
    return ledger;
  } catch (error) {
    throw error instanceof InputError ? damaged(error.message) : error;
  }
}

function refuseTooLong(text: string, file?: string): void {
  if (text.length <= MOST_CHARACTERS) return;
  throw new InputError("too-large", `A campaign file holds at most ${MOST_CHARACTERS} characters.`, { file });
}
