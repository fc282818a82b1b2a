import { existsSync } from "node:fs";
import { InputError } from "@coffin-canyon/rulebook/core";
import { readShelf } from "@coffin-canyon/rulebook/node";
import { type CommonOptions, EXIT_PROBLEM_FOUND, printMessage, printResult } from "../shared.ts";
import { checkLoneScenario } from "../simulate/check-scenario.ts";
import { SOURCE_FOLDER } from "./built-in.ts";
import { checkShelf } from "./findings.ts";
import { confirmWording } from "./locks.ts";
import { describeFindings, toAnnotation, withoutCommands } from "./print-findings.ts";
import { watchPath } from "./watch.ts";
import { counted, indented } from "./words.ts";

interface CheckOptions extends CommonOptions {
  readonly watch?: boolean;
  readonly format?: "text" | "github";
  readonly confirm?: true | readonly string[];
}

/** The command `check`. */
export async function check(given: string | undefined, all: CheckOptions): Promise<void> {
  // With no path, `--rules` names the book to check instead of one to lay over it.
  const path = given ?? all.rules ?? SOURCE_FOLDER;
  const options = given === undefined ? { ...all, rules: undefined } : all;
  if (given === undefined && all.rules === undefined && !existsSync(path)) {
    throw new InputError("missing-file", `There is no folder ${SOURCE_FOLDER} here. Name the rulebook to check.`);
  }
  if (options.confirm) {
    const changed = await confirmWording(path, options.confirm === true ? [] : options.confirm, (pending) => {
      if (pending.length > 0) printMessage(`Accepting:\n${indented(pending.flatMap(({ lines }) => lines).join("\n"))}`);
    });
    const listed = changed.length > 0 && changed.length <= 10 ? `: ${changed.join(", ")}` : "";
    printMessage(`Confirmed the wording of ${counted(changed.length, "rule")}${listed}.`);
  }
  const answer = async (): Promise<void> => {
    const alone = await checkLoneScenario(path, options);
    const findings = alone ? { diagnostics: alone, manuscripts: [] } : await checkShelf(await readShelf(path), options);
    const { diagnostics } = findings;
    process.exitCode = diagnostics.some(({ severity }) => severity === "error") ? EXIT_PROBLEM_FOUND : 0;
    const report = describeFindings(findings);
    const annotations = options.format === "github" ? diagnostics.map(toAnnotation) : [];
    printResult(options, { diagnostics }, () =>
      [...annotations, options.format === "github" ? withoutCommands(report) : report].join("\n"),
    );
  };
  await (options.watch ? watchPath(path, answer) : answer());
}
