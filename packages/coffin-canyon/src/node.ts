/**
 * The parts that need Node: files on disk.
 *
 * @module
 */
export { createCampaignFile, readCampaignFile, updateCampaignFile } from "@coffin-canyon/campaign/node";
