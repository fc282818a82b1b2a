import { enableHouseRules } from "./house-rules.ts";
import { enableOffline } from "./offline.ts";
import { enableSearch } from "./search-opener.ts";
import { enableTermPreviews } from "./term-events.ts";
import { switchTheme } from "./theme.ts";

enableHouseRules();
enableSearch();
enableTermPreviews();
document.querySelector("[data-switch-theme]")?.addEventListener("click", switchTheme);
// Only a full build has a service worker.
if (import.meta.env.MODE === "production") addEventListener("load", enableOffline);
