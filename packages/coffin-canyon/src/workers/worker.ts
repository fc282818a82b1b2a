import { type Batch, compileRules, type Matchup, playBatch, prepareMatchup } from "@coffin-canyon/engine";
import { InputError } from "@coffin-canyon/rulebook/core";
import { workerData } from "tinypool";
import { type Fault, type Job, loadBots, type Task } from "./job.ts";

async function prepare({ seed, bots: names, variants }: Job): Promise<Matchup[]> {
  const bots = await loadBots(names);
  return variants.map(({ setup, rules }) => prepareMatchup(setup, { seed, bots, rules: compileRules(rules) }));
}

let matchups: Promise<Matchup[]> | undefined;

export default async function play({ from, games }: Task): Promise<Batch | Fault> {
  try {
    matchups ??= prepare(workerData);
    return playBatch(await matchups, from, games);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { code: error.code, reason: error.reason, place: error.place };
  }
}
