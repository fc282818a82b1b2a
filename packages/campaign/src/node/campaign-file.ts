import { readFile, stat } from "node:fs/promises";
import { InputError } from "@coffin-canyon/rulebook/core";
import { createFile, explainFileError, updateFile } from "@coffin-canyon/rulebook/node";
import { readLedger, writeLedger } from "../ledger-text.ts";
import type { Ledger } from "../types.ts";

const MOST_BYTES = 20_000_000;

/** Reads a campaign file. */
export async function readCampaignFile(path: string): Promise<Ledger> {
  return readLedger(await readText(path), path);
}

/** Writes a new campaign file. Never replaces a file that is there. */
export async function createCampaignFile(path: string, ledger: Ledger): Promise<void> {
  await createFile(path, writeLedger(ledger));
}

/**
 * Changes a campaign file and returns the new ledger. Writers take turns, each seeing the last one's entries, and a
 * crash or a full disk leaves the last good file.
 *
 * @example
 * ```ts
 * import { mkdtemp } from "node:fs/promises";
 * import { tmpdir } from "node:os";
 * import { join } from "node:path";
 * import { createCampaign, record } from "coffin-canyon/campaign";
 * import { createCampaignFile, updateCampaignFile } from "coffin-canyon/node";
 *
 * const path = join(await mkdtemp(join(tmpdir(), "campaign-")), "dry-season.json");
 * const factions = [{ name: "Monster Rangers", budget: 100 }, { name: "Shine Riders" }];
 * await createCampaignFile(path, createCampaign({ name: "Dry Season", factions, territories: [{ name: "Tin Gulch" }] }));
 * await updateCampaignFile(path, (ledger) => record(ledger, { type: "buy", faction: "Monster Rangers", resource: "Coal" }));
 * ```
 */
export async function updateCampaignFile(path: string, change: (ledger: Ledger) => Ledger): Promise<Ledger> {
  const changed = await updateFile(path, async () => {
    const ledger = change(await readCampaignFile(path));
    return { ledger, text: writeLedger(ledger) };
  });
  return changed.ledger;
}

async function readText(path: string): Promise<string> {
  try {
    const info = await stat(path);
    if (!info.isFile()) throw new InputError("unreadable-file", "This is not a file.", { file: path });
    if (info.size > MOST_BYTES) throw new InputError("too-large", "This is too large for a campaign.", { file: path });
    return await readFile(path, "utf8");
  } catch (error) {
    throw explainFileError(error, "read", path);
  }
}
