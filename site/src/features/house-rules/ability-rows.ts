import { element } from "../../client/dom.ts";
import { type HouseRule, houseRules } from "../../lib/house-rules.ts";
import { TIMING_LABELS, TIMING_TONES } from "../../lib/labels.ts";

function fill(row: HTMLTableRowElement, { name, timing, text, rulings }: HouseRule): void {
  const [title, badges, , says] = row.cells;
  const words = [text, ...rulings].join(" ");
  if (row.dataset.name !== name) (title?.querySelector("a") ?? title)?.replaceChildren(name);
  Object.assign(row.dataset, { name, timing, text: words });
  const label = timing ? [element("span", { class: `badge tone-${TIMING_TONES[timing]}` }, TIMING_LABELS[timing])] : [];
  badges?.replaceChildren(element("span", { class: "row" }, ...label));
  says?.replaceChildren(element("span", { class: "badge tone-warning" }, "House rule"), " ", words);
}

function newRow(setName: string): HTMLTableRowElement {
  const row = document.createElement("tr");
  const source = element("td", { class: "muted small" }, setName);
  row.append(element("th", { scope: "row" }), element("td", {}), source, element("td", {}));
  return row;
}

/** Puts the house rules' abilities into the table of abilities, each in the place of the book's. */
export function showHouseAbilities(body: HTMLTableSectionElement): void {
  const on = houseRules();
  if (!on) return;
  for (const rule of on.changes.filter(({ kind }) => kind === "ability")) {
    const row = [...body.rows].find(({ dataset }) => dataset.key === rule.key);
    fill(row ?? body.appendChild(newRow(on.name)), rule);
  }
}
