/**
 * The parts that need Node: files on disk, and simulation on worker threads.
 *
 * @module
 */
export { createCampaignFile, readCampaignFile, updateCampaignFile } from "@coffin-canyon/campaign/node";
export { simulateOnWorkers, type WorkerSimulationOptions } from "./workers/simulate-on-workers.ts";
