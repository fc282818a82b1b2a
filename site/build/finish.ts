import { writeSearchIndex } from "./search-index.ts";
import { writeServiceWorker } from "./service-worker.ts";
import { outDir } from "./settings.ts";

const records = await writeSearchIndex(outDir);
const files = await writeServiceWorker(outDir);
console.log(`Indexed ${records} rules for search. ${files} files are kept for offline use.`);
