import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { root } from "./workbench.ts";

/** Whether data fits one of the built package's JSON Schemas. */
export function fitsSchema(name: string, data: unknown): boolean {
  const path = join(root, `packages/coffin-canyon/dist/schemas/${name}.schema.json`);
  return new Ajv().validate(JSON.parse(readFileSync(path, "utf8")), data);
}
