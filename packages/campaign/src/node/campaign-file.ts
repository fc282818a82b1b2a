import { lstat, readFile, realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { InputError } from "@coffin-canyon/rulebook/core";
import lockfile from "proper-lockfile";
import { readLedger, writeLedger } from "../ledger-text.ts";
import type { Ledger } from "../types.ts";
import { explainFileError, writeAtomically } from "./write-atomically.ts";

const MOST_BYTES = 20_000_000;

/** A lock that nobody has refreshed for this long was left by a crash. */
const STALE_AFTER_MS = 5000;
const RETRIES = { retries: 600, factor: 1.3, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Reads a campaign file. */
export async function readCampaignFile(path: string): Promise<Ledger> {
  return readLedger(await readText(path), path);
}

/** Writes a new campaign file. Never replaces a file that is there. */
export async function createCampaignFile(path: string, ledger: Ledger): Promise<void> {
  const text = writeLedger(ledger);
  await withLock(resolve(path), () =>
    writeAtomically(path, text, async () => {
      if (!(await lstat(path).catch(() => undefined))) return;
      throw new InputError("file-exists", "This file already exists. Choose another name.", { file: path });
    }),
  );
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
  const target = await realpath(path).catch((error: unknown) => {
    throw explainFileError(error, "read", path);
  });
  return withLock(target, async () => {
    const before = await readText(path);
    const ledger = change(readLedger(before, path));
    await writeAtomically(target, writeLedger(ledger), async () => {
      // An editor takes no lock, and a writer that stalled may have lost its own.
      if ((await readText(path)) === before) return;
      const reason = "Another program changed the file meanwhile. Nothing was written; try again.";
      throw new InputError("changed-meanwhile", reason, { file: path });
    });
    return ledger;
  });
}

async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const takeLock = (retries: typeof RETRIES | 0) =>
    lockfile.lock(path, { realpath: false, stale: STALE_AFTER_MS, retries, onCompromised: () => undefined });
  // Only a held lock is worth waiting for; a missing folder or a full disk is reported at once.
  const release = await takeLock(0)
    .catch((error: NodeJS.ErrnoException) => (error.code === "ELOCKED" ? takeLock(RETRIES) : Promise.reject(error)))
    .catch((error: unknown) => {
      throw explainFileError(error, "write", path);
    });
  // The lock's exit hook would make a file size limit fatal. With a second listener it stays a failed write.
  const carryOn = () => undefined;
  process.on("SIGXFSZ", carryOn);
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
    process.off("SIGXFSZ", carryOn);
  }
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
