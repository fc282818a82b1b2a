export { createCampaignFile, readCampaignFile, updateCampaignFile } from "./campaign-file.ts";
