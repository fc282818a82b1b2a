import { element, required } from "../client/dom.ts";
import { href } from "../lib/href.ts";
import type { Catalog, Filters } from "./catalog.ts";
import { createFinder, type Findings } from "./finder.ts";
import { loadPagefind } from "./full-text.ts";
import { resultLists, statusOf } from "./results.ts";

const PAGE_SIZE = 10;
/** On a poor signal, names are shown while the full text is still on its way. */
const PATIENCE_MILLISECONDS = 150;
const HINT = "Misspellings and old names are fine. Enter opens the first result.";

function moveFocus(event: KeyboardEvent, input: HTMLInputElement, results: HTMLElement): void {
  if (event.target instanceof HTMLSelectElement) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const stops = [input, ...results.querySelectorAll<HTMLElement>("a, button")];
  if (step) {
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  } else if (/^(\S|Backspace)$/.test(event.key) && !event.ctrlKey && !event.metaKey) input.focus();
}

export interface SearchPanel {
  refresh(): Promise<void>;
  openFirst(): Promise<void>;
}

/** Brings the search dialog to life. */
export async function startSearch(dialog: HTMLDialogElement): Promise<SearchPanel> {
  if (import.meta.env.MODE === "production") loadPagefind().catch(() => undefined);
  const response = await fetch(href("/search/catalog.json"));
  const finder = createFinder((await response.json()) as Catalog);
  const input = required<HTMLInputElement>("input", dialog);
  const results = required(".search-results", dialog);
  const status = required(".search-status", dialog);
  let latest = 0;
  let settled = Promise.resolve();

  function show(findings: Findings, message: string, limit: number): void {
    const focused = results.querySelector("a:focus")?.getAttribute("href");
    results.replaceChildren(...resultLists(findings));
    status.textContent = message;
    if (focused) results.querySelector<HTMLElement>(`a[href="${CSS.escape(focused)}"]`)?.focus();
    if (!findings.hasMore) return;
    const more = element("button", { class: "button small", type: "button" }, "More results");
    more.addEventListener("click", async () => {
      await search(limit + 3 * PAGE_SIZE);
      results.querySelectorAll("a")[limit]?.focus();
    });
    results.append(more);
  }

  async function search(limit: number): Promise<void> {
    const turn = ++latest;
    const chosen = [...dialog.querySelectorAll("select")].filter(({ value }) => value);
    const filters: Filters = Object.fromEntries(chosen.map(({ name, value }) => [name, value]));
    const request = { text: input.value, filters, limit };
    if (!/[\p{L}\p{N}]/u.test(request.text) && chosen.length === 0) {
      results.replaceChildren();
      results.ariaBusy = "false";
      status.textContent = HINT;
      return;
    }
    results.ariaBusy = "true";
    const timer = setTimeout(
      () => turn === latest && show(finder.byName(request), "Searching the text…", limit),
      PATIENCE_MILLISECONDS,
    );
    // Pagefind's index exists only in a full build.
    const findings =
      import.meta.env.MODE === "production" ? await finder.everywhere(request).catch(() => undefined) : undefined;
    clearTimeout(timer);
    if (turn !== latest) return;
    if (findings) show(findings, statusOf(findings), limit);
    else show(finder.byName(request), "The full text is out of reach, so only names were searched.", limit);
    if (limit === PAGE_SIZE) results.scrollTop = 0;
    results.ariaBusy = "false";
  }

  function refresh(): Promise<void> {
    settled = search(PAGE_SIZE);
    return settled;
  }

  dialog.addEventListener("input", refresh);
  dialog.addEventListener("keydown", (event) => moveFocus(event, input, results));
  return {
    refresh,
    async openFirst() {
      await settled;
      results.querySelector("a")?.click();
    },
  };
}
