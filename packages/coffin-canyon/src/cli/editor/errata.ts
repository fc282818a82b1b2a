import { errataToHtml, errataToMarkdown, findErrata } from "@coffin-canyon/rulebook";
import { type CommonOptions, printResult } from "../shared.ts";
import { readSides, withPartLaidOver } from "./sides.ts";

interface ErrataOptions extends CommonOptions {
  readonly format?: "markdown" | "html";
  readonly title?: string;
}

/** The command `errata`. */
export async function errata(oldName: string, newName: string, options: ErrataOptions): Promise<void> {
  const entries = (await readSides(oldName, newName))
    .map(withPartLaidOver)
    .flatMap(({ game, old, now }) => findErrata(old, now).map((entry) => ({ ...entry, game })));
  const print = options.format === "html" ? errataToHtml : errataToMarkdown;
  printResult(options, { entries }, () => print(entries, options.title).trimEnd());
}
