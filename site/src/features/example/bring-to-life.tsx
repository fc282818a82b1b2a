import { hydrate, render } from "preact";
import { element, required } from "../../client/dom.ts";
import { houseRules } from "../../lib/house-rules.ts";
import { readAddress } from "./address.ts";
import { ExamplePlayer } from "./ExamplePlayer.tsx";
import { playEdited } from "./play-edited.ts";
import type { ExampleData, Script } from "./script.ts";
import { attempt, type Played } from "./use-attempt.ts";

export { loadPageRules } from "./page-rules.ts";

const MISSING = "This link is for an example that is not on this page.";
const OUTDATED = "The house rules change how this example goes, so its title may not hold.";

const asBuilt = (figure: HTMLElement): ExampleData => JSON.parse(figure.dataset.script ?? "") as ExampleData;

function dataOf(figure: HTMLElement): ExampleData {
  const data = asBuilt(figure);
  const rewritten = Object.entries(houseRules()?.examples ?? {}).find(([title]) => title === data.script.title);
  return rewritten ? { ...data, script: rewritten[1] as Script } : data;
}

function asWritten({ script }: ExampleData, fault?: string): Played {
  return { edits: {}, result: playEdited(script, {}), fault };
}

/** Makes a built example answer to its controls. It keeps its elements, and so the focus. */
export function bringToLife(figure: HTMLElement): void {
  if (figure.dataset.live !== undefined) return;
  const data = dataOf(figure);
  hydrate(<ExamplePlayer {...{ data }} first={asWritten(data)} />, required("[data-player]", figure));
  figure.dataset.live = "";
}

function show(figure: HTMLElement, first: Played): void {
  if (figure.dataset.live !== undefined) return;
  const player = required("[data-player]", figure);
  player.replaceChildren();
  render(<ExamplePlayer data={dataOf(figure)} {...{ first }} />, player);
  figure.dataset.live = "";
}

/** Plays each example afresh by the house rules, in the place of what the build drew by the book's. */
export function followHouseRules(figures: readonly HTMLElement[]): void {
  for (const figure of figures) {
    const played = attempt(dataOf(figure), { edits: {} });
    // An example that was accepted passes again, under the title that the book gave it.
    const original = attempt(asBuilt(figure), { edits: {} });
    const fault = typeof original !== "string" && original.result.passed ? undefined : OUTDATED;
    if (typeof played !== "string") show(figure, { ...played, fault });
    else {
      const notice = element("p", { class: "notice warning" }, `The house rules do not allow this example. ${played}`);
      required("[data-player]", figure).replaceChildren(notice);
    }
  }
}

/** Shows each example as the address has it. A fault is told on the example that the address points at. */
export function followAddress(figures: readonly HTMLElement[]): void {
  let fault: string | undefined;
  for (const linked of readAddress()) {
    const figure = figures.find(({ id }) => id === linked.id);
    if ("fault" in linked) fault = linked.fault;
    else if (!figure) fault = MISSING;
    else {
      const data = dataOf(figure);
      const played = attempt(data, linked.attempt);
      const refused = `This link cannot be played, so the example is shown as written. ${played}`;
      show(figure, typeof played === "string" ? asWritten(data, refused) : played);
    }
  }
  if (!fault) return;
  const idle = figures.filter(({ dataset }) => dataset.live === undefined);
  const figure = idle.find(({ id }) => `#${id}` === location.hash) ?? idle[0];
  if (figure) show(figure, asWritten(dataOf(figure), fault));
  else figures[0]?.append(element("p", { class: "notice warning", role: "alert" }, fault));
}
