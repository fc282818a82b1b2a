import { InputError } from "@coffin-canyon/rulebook/core";
import type { JsonFile } from "./json-file.ts";
import { isRecord } from "./validate.ts";

export const ROSTER_FORMAT = "coffin-canyon-roster";

export type FileKind = "faction" | "roster" | "builder-export" | "campaign" | "other";

const KIND_NAMES: Readonly<Record<FileKind, string>> = {
  faction: "a faction file",
  roster: "a roster",
  "builder-export": "a roster from the author's builder",
  campaign: "a campaign ledger",
  other: "something else",
};

/** What a JSON file is, told from its top keys. */
export function kindOf({ data }: JsonFile): FileKind {
  if (!isRecord(data)) return "other";
  if (data.format === ROSTER_FORMAT || "picks" in data) return "roster";
  if (data.format === "coffin-canyon-campaign") return "campaign";
  if ("roster" in data) return "builder-export";
  return "units" in data ? "faction" : "other";
}

/** The error for a file that is not of the kind wanted. */
export function wrongKind(json: JsonFile, wanted: string): InputError {
  const kind = kindOf(json);
  const keys = isRecord(json.data) ? Object.keys(json.data).slice(0, 5) : [];
  const found = kind === "other" && keys.length > 0 ? `a file with the keys ${keys.join(", ")}` : KIND_NAMES[kind];
  return new InputError(
    "wrong-kind",
    `This is the wrong kind of file: expected ${wanted}, found ${found}.`,
    json.placeOf([]),
  );
}
