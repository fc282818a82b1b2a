import { required } from "./dom.ts";
import { hasHouseRules } from "./house-rules.ts";

const form = required<HTMLFormElement>("#ability-filters");
const body = required<HTMLTableSectionElement>("#ability-table tbody");
const sorters = [...document.querySelectorAll<HTMLButtonElement>("#ability-table thead button")];
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];

const address = new URLSearchParams(location.search);
let sortBy = sorters.find(({ value }) => value === address.get("sort"))?.value ?? "name";
let descending = address.has("descending");

const inOrderOf = (name: string, first: HTMLElement, second: HTMLElement): number =>
  (first.dataset[name] ?? "").localeCompare(second.dataset[name] ?? "", "en");

function show(): void {
  const rows = [...body.rows];
  const state = new URLSearchParams(fields.filter(({ value }) => value).map(({ name, value }) => [name, value]));
  const words = (state.get("word") ?? "").toLowerCase().split(/\s+/);
  for (const row of rows) {
    const text = `${row.dataset.name} ${row.dataset.text}`.toLowerCase();
    const isChosen = ["timing", "category"].every((name) => !state.has(name) || state.get(name) === row.dataset[name]);
    row.hidden = !isChosen || !words.every((word) => text.includes(word));
  }
  const direction = descending ? -1 : 1;
  body.append(...rows.sort((one, other) => direction * inOrderOf(sortBy, one, other) || inOrderOf("name", one, other)));
  for (const { value, parentElement: header } of sorters) {
    if (value === sortBy) header?.setAttribute("aria-sort", descending ? "descending" : "ascending");
    else header?.removeAttribute("aria-sort");
  }
  const count = rows.filter(({ hidden }) => !hidden).length;
  required("#ability-count").textContent =
    count === 0 ? "No ability fits. Try a looser filter." : `${count} of ${rows.length} abilities`;

  if (sortBy !== "name") state.set("sort", sortBy);
  if (descending) state.set("descending", "");
  history.replaceState(null, "", String(state) ? `?${state}` : location.pathname);
}

for (const field of fields) {
  field.value = address.get(field.name) ?? "";
  if (field instanceof HTMLSelectElement && field.selectedIndex === -1) field.value = "";
}
for (const button of sorters) {
  button.addEventListener("click", () => {
    descending = sortBy === button.value && !descending;
    sortBy = button.value;
    show();
  });
}
form.addEventListener("input", show);
form.addEventListener("submit", (event) => event.preventDefault());
show();
if (hasHouseRules())
  import("../features/house-rules/ability-rows.ts").then(({ showHouseAbilities }) => {
    showHouseAbilities(body);
    show();
  });
