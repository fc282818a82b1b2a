import type { Diagnostic } from "@coffin-canyon/rulebook";
import { isFolder, readTextFile } from "@coffin-canyon/rulebook/node";
import type { CommonOptions } from "../shared.ts";
import { loadShelf } from "./load-scenario.ts";
import { checkScenarioFiles, SCENARIO_FILE } from "./scenario-files.ts";

/** A key that only a scenario has, looked for in the text so that a broken file is still known for what it is. */
const SCENARIO_KEY = /(?:^|[{,])[ \t-]{0,40}"?(?:mode|force)"? ?:/m;

/** The findings of `check` in a scenario's file. Undefined where the path is anything else. */
export async function checkLoneScenario(path: string, options: CommonOptions): Promise<Diagnostic[] | undefined> {
  if (!SCENARIO_FILE.test(path) || (await isFolder(path)) || !SCENARIO_KEY.test(await readTextFile(path)))
    return undefined;
  return checkScenarioFiles([path], (await loadShelf(options)).choice);
}
