import { type ExampleResult, runExample } from "coffin-canyon/grave-coffins";
import { render } from "preact";
import { parse } from "yaml";
import { required } from "../../client/dom.ts";
import { messageOf } from "../../lib/files.ts";
import { ExampleView } from "./ExampleView.tsx";

function verdictOf({ failures }: ExampleResult): string {
  if (failures.length === 0) return "Every step goes as the example expects.";
  return failures.map(({ path, message }) => `Step ${Number(path[1]) + 1}: ${message}`).join(" ");
}

/** Plays the text in an example's editor, and shows the result in place of the last. */
export function rerunExample(figure: HTMLElement): void {
  const verdict = required<HTMLElement>("[role=status]", figure);
  const output = required<HTMLElement>("[data-output]", figure);
  try {
    const result = runExample(parse(required<HTMLTextAreaElement>("textarea", figure).value));
    // The first result was rendered when the site was built, so Preact does not know it.
    if (!output.dataset.output) output.replaceChildren();
    output.dataset.output = "live";
    render(<ExampleView {...{ result }} />, output);
    verdict.className = `notice ${result.passed ? "success" : "warning"}`;
    verdict.textContent = verdictOf(result);
  } catch (error) {
    verdict.className = "notice error";
    verdict.textContent = messageOf(error);
  }
}
