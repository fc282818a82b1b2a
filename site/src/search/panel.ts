import { createSearch } from "coffin-canyon/search";
import { element, required } from "../client/dom.ts";
import { withHouseRules } from "../features/house-rules/hits.ts";
import type { SiteCatalog } from "./catalog.ts";
import { searchFullText } from "./full-text.ts";
import { type Filters, type Findings, find } from "./hits.ts";
import { resultLists } from "./results.ts";

const PAGE_SIZE = 10;
const HINT = "Ask in your own words, or type a name. Enter opens the first result.";
const NOTHING = "The rules have nothing on that. Try other words.";
const NOTHING_FILTERED = "The rules have nothing on that with these filters. Try clearing one.";
const POOR_SIGNAL = "The signal is poor, so examples and the reasons for rulings were not searched.";

function moveFocus(event: KeyboardEvent, input: HTMLInputElement, results: HTMLElement): void {
  if (event.target instanceof HTMLSelectElement) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...results.querySelectorAll<HTMLElement>("a, button")];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  } else if (/^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) input.focus();
}

function button(label: string, onClick: () => void): HTMLElement {
  const made = element("button", { class: "button small", type: "button" }, label);
  made.addEventListener("click", onClick);
  return made;
}

export interface SearchPanel {
  /** Shows the ranked results at once. The full text's follow when they come. */
  refresh(): void;
  openFirst(): void;
}

/** Brings the search dialog to life. */
export function startSearch(dialog: HTMLDialogElement, { rules, places }: SiteCatalog): SearchPanel {
  const search = createSearch(rules);
  const input = required<HTMLInputElement>("input", dialog);
  const results = required(".search-results", dialog);
  const status = required(".search-status", dialog);
  let latest = 0;

  const chosenFilters = (): HTMLSelectElement[] => [...dialog.querySelectorAll("select")].filter(({ value }) => value);

  function searchAsTyped(): void {
    input.value = `"${input.value.replaceAll('"', "").trim()}"`;
    input.focus();
    refresh();
  }

  function show(findings: Findings, limit: number, caveat = ""): void {
    const { mended, note } = findings;
    const hits = withHouseRules(findings.hits, input.value);
    const focused = results.querySelector("a:focus")?.getAttribute("href");
    results.replaceChildren(...resultLists(hits, mended ?? input.value, limit));
    if (focused) results.querySelector<HTMLElement>(`a[href="${CSS.escape(focused)}"]`)?.focus();
    const shown = results.querySelectorAll("a").length;
    const count = `${shown < hits.length ? "The best " : ""}${shown} ${shown === 1 ? "result" : "results"}`;
    const nothing = chosenFilters().length > 0 ? NOTHING_FILTERED : NOTHING;
    status.replaceChildren(shown === 0 ? nothing : `${count}${mended ? ` for “${mended}”` : ""}.`, ` ${caveat}`);
    if (mended) status.append(button("Search as typed", searchAsTyped));
    if (note && shown > 0) status.append(element("strong", {}, note));
    if (shown === hits.length) return;
    const showMore = (): void => {
      show(findings, limit + 3 * PAGE_SIZE, caveat);
      results.querySelectorAll("a")[Math.min(limit, shown)]?.focus();
    };
    results.append(button("More results", showMore));
  }

  async function addFullText(findings: Findings, turn: number): Promise<void> {
    const pages = await searchFullText(findings.mended ?? input.value);
    if (turn !== latest) return;
    const further = pages?.filter(({ path }) => !findings.hits.some((hit) => hit.path === path));
    if (!further) status.append(POOR_SIGNAL);
    else if (further.length > 0) show({ ...findings, hits: [...findings.hits, ...further] }, PAGE_SIZE);
    results.ariaBusy = "false";
  }

  function refresh(): void {
    const turn = ++latest;
    const chosen = chosenFilters();
    const filters: Filters = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
    results.ariaBusy = "false";
    if (!/[\p{L}\p{N}]/u.test(input.value) && chosen.length === 0) {
      results.replaceChildren();
      status.textContent = HINT;
      return;
    }
    const findings = find(search, places, input.value, filters);
    show(findings, PAGE_SIZE);
    results.scrollTop = 0;
    // Only a full build has Pagefind's index, and a full page of results has no room for more.
    if (import.meta.env.MODE !== "production" || chosen.length > 0 || findings.hits.length >= PAGE_SIZE) return;
    results.ariaBusy = "true";
    void addFullText(findings, turn);
  }

  dialog.addEventListener("input", refresh);
  dialog.addEventListener("keydown", (event) => moveFocus(event, input, results));
  return { refresh, openFirst: () => results.querySelector("a")?.click() };
}
