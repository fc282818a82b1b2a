import { mkdir, writeFile } from "node:fs/promises";
import { formats, jsonSchemaOf } from "./schemas.ts";

const folder = new URL("../dist/schemas/", import.meta.url);
await mkdir(folder, { recursive: true });
for (const format of formats) {
  await writeFile(new URL(`${format.name}.schema.json`, folder), `${JSON.stringify(jsonSchemaOf(format))}\n`);
}
