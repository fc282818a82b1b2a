import { ledgerSchema } from "@coffin-canyon/campaign";
import { actionSchema, eventSchema, exampleSchema, scenarioSchema, VERBS } from "@coffin-canyon/engine";
import { builderExportSchema, factionSchema, rosterSchema, schemaParts } from "@coffin-canyon/forces";
import { type ConversionConfig, type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";

export interface Format {
  readonly name: string;
  readonly title: string;
  readonly schema: GenericSchema;
  /** Parts that recur, to define once. */
  readonly parts?: Record<string, GenericSchema>;
}

/** Each is published as `coffin-canyon/schemas/NAME.schema.json`. */
export const formats: readonly Format[] = [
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
  { name: "action", title: "Action in a game of Coffin Canyon", schema: actionSchema },
  { name: "event", title: "Event in a game of Coffin Canyon", schema: eventSchema },
];

/** What the program's schemas say of themselves, where the converter could not tell. */
interface Marks {
  readonly spellings?: readonly string[];
  readonly publishedAs?: () => GenericSchema;
  readonly entries?: object;
}

const GAP = "[^A-Za-z0-9]";

/** The ids to offer in an editor, and a pattern for every other spelling that the program takes. */
function anySpellingOf(ids: readonly string[]): JsonSchema {
  const patterns = ids.map((id) =>
    id.replace(/[a-z-]/g, (letter) => (letter === "-" ? `${GAP}+` : `[${letter}${letter.toUpperCase()}]`)),
  );
  return { type: "string", anyOf: [{ enum: [...ids] }, { pattern: `^${GAP}*(?:${patterns.join("|")})${GAP}*$` }] };
}

const config: ConversionConfig = {
  typeMode: "input",
  // A check that JSON Schema cannot express is left to the reader of the format.
  errorMode: "ignore",
  overrideSchema({ valibotSchema, jsonSchema }) {
    const { spellings, publishedAs, entries } = valibotSchema as Marks;
    if (spellings) return anySpellingOf(spellings);
    if (publishedAs) {
      const { $schema: _draft, ...same } = toJsonSchema(publishedAs(), config);
      return same;
    }
    const isStep = entries && VERBS.every((verb) => verb in entries);
    if (isStep) return { ...jsonSchema, oneOf: VERBS.map((verb) => ({ type: "object", required: [verb] })) };
    return undefined;
  },
};

export function jsonSchemaOf({ title, schema, parts }: Format): JsonSchema {
  return { title, ...toJsonSchema(schema, { ...config, definitions: parts }) };
}
