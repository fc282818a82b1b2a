import { type Batch, compileRules, type Matchup, playBatch, prepareMatchup, uniformCopy } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { Tinypool } from "tinypool";
import { type Fault, type Job, loadBots, type Task } from "./job.ts";

async function prepare({ seed, bots: names, variants }: Job): Promise<Matchup[]> {
  const bots = await loadBots(names);
  return variants.map(({ setup, rules }) =>
    prepareMatchup(setup, { seed, bots, rules: compileRules(uniformCopy(rules)) }),
  );
}

// Made by the first task, so that a fault in the job is reported as that task's.
let matchups: Promise<Matchup[]> | undefined;

export default async function play({ from, games }: Task): Promise<Batch | Fault> {
  try {
    matchups ??= prepare(Tinypool.workerData as Job);
    return playBatch(await matchups, from, games);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: error.code, reason: error.reason, place: error.place };
  }
}
