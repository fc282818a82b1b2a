import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readExamples } from "@coffin-canyon/rulebook";
import { readTextFile } from "@coffin-canyon/rulebook/node";

/** The module that holds a folder's scenarios as plain data. The engine, which comes later, checks what they say. */
export async function scenariosModule(folder: string): Promise<string> {
  const names = existsSync(folder) ? (await readdir(folder)).filter((name) => /^[^.].*\.ya?ml$/i.test(name)) : [];
  const scenarios: unknown[] = [];
  for (const file of names.sort().map((name) => join(folder, name))) {
    scenarios.push(...readExamples(await readTextFile(file), file).map(({ data }) => data));
  }
  const json = JSON.stringify(scenarios).replace(/[\\']/g, "\\$&");
  return `// Generated from rules-source by \`npm run generate\`. Do not edit.

export const scenarioData: readonly unknown[] = /* @__PURE__ */ JSON.parse('${json}');
`;
}
