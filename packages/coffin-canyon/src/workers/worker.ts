import { Console } from "node:console";
import { setImmediate } from "node:timers/promises";
import {
  type Batch,
  BotFault,
  compileRules,
  type Matchup,
  playBatch,
  prepareMatchup,
  uniformCopy,
} from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { loadBots } from "./bot-modules.ts";
import type { Fault, Job, Task } from "./job.ts";

async function prepare({ seed, bots: names, variants }: Job): Promise<Matchup[]> {
  const bots = await loadBots(names);
  // Variants under one set of rules share it, and with it all that the bots have worked out.
  const sets = new Set(variants.map(({ rules }) => rules));
  const compiled = new Map([...sets].map((data) => [data, compileRules(uniformCopy(data))]));
  return variants.map(({ setup, rules }) => prepareMatchup(setup, { seed, bots, rules: compiled.get(rules) }));
}

// Standard output holds the result, which a bot's own logging would spoil.
globalThis.console = new Console(process.stderr);

// Left alone, this would end the worker and leave the run waiting for an answer that never comes.
const { exit } = process;
// Node itself calls it after an error that nothing has caught.
process.on("uncaughtExceptionMonitor", () => Object.assign(process, { exit }));
process.exit = (code): never => {
  throw new Error(`It called process.exit(${code ?? ""}). A bot must return an action, and leave the program running.`);
};

// Made by the first task, so that a fault in the job is reported as that task's.
let matchups: Promise<Matchup[]> | undefined;

export default async function play({ from, games, job }: Task): Promise<Batch | Fault> {
  try {
    matchups ??= prepare(job as Job);
    const ready = await matchups;
    // Two tasks that arrive together would both be played before either is answered, and the worker would then idle.
    await setImmediate();
    return playBatch(ready, from, games);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { code, reason, place } = error;
    return { code, reason, place, ...(error instanceof BotFault && { side: error.side }) };
  }
}
