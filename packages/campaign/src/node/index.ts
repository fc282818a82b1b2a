export { createCampaignFile, readCampaignFile, updateCampaignFile } from "./campaign-file.ts";
export { writeAtomically } from "./write-atomically.ts";
