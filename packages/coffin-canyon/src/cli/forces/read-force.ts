import type { Rules } from "@coffin-canyon/engine";
import { type Roster, readRoster } from "@coffin-canyon/forces";
import { readTextFile } from "@coffin-canyon/rulebook/node";
import { printMessage } from "../shared.ts";
import { printWarnings } from "./warnings.ts";

/** A force to play: a roster, a builder export or card notation. One that breaks a limit plays, with a warning. */
export async function readForceFile(path: string, rules?: Rules): Promise<Roster> {
  const roster = readRoster(await readTextFile(path), { file: path, rules });
  for (const { message } of roster.problems) printMessage(`warning: ${path}: ${message}`);
  // A missing cost changes no game, but a doubtful count or figure does.
  printWarnings(roster.warnings.filter(({ code }) => code !== "no-cost" && code !== "no-faction"));
  return roster;
}
