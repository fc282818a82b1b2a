import { mkdir, writeFile } from "node:fs/promises";
import { ledgerSchema } from "@coffin-canyon/campaign";
import { exampleSchema, scenarioSchema } from "@coffin-canyon/engine";
import { builderExportSchema, factionSchema, rosterSchema, schemaParts } from "@coffin-canyon/forces";
import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";

interface Format {
  readonly name: string;
  readonly title: string;
  readonly schema: GenericSchema;
  /** Parts that recur, to define once. */
  readonly parts?: Record<string, GenericSchema>;
}

/** Each format that users write. Each is published as `coffin-canyon/schemas/NAME.schema.json`. */
const formats: readonly Format[] = [
  { name: "faction", title: "Coffin Canyon faction file", schema: factionSchema, parts: schemaParts },
  { name: "roster", title: "Coffin Canyon roster", schema: rosterSchema, parts: schemaParts },
  {
    name: "builder-export",
    title: "Export of the Coffin Canyon roster builder",
    schema: builderExportSchema,
    parts: schemaParts,
  },
  { name: "campaign", title: "Coffin Canyon campaign ledger", schema: ledgerSchema },
  { name: "example", title: "Coffin Canyon worked example", schema: exampleSchema },
  { name: "scenario", title: "Coffin Canyon scenario", schema: scenarioSchema },
];

const folder = new URL("../dist/schemas/", import.meta.url);
await mkdir(folder, { recursive: true });
for (const { name, title, schema, parts } of formats) {
  // A check that JSON Schema cannot express is left to the reader of the format.
  const converted = toJsonSchema(schema, { typeMode: "input", errorMode: "ignore", definitions: parts });
  await writeFile(new URL(`${name}.schema.json`, folder), `${JSON.stringify({ title, ...converted }, null, 2)}\n`);
}
