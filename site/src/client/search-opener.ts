import { href } from "../lib/href.ts";
import type { SearchPanel } from "../search/panel.ts";
import { element, required } from "./dom.ts";

const PATIENCE_MILLISECONDS = 2500;

/** Keeps a search in the page's address, so that Back returns to its results. Null takes it out. */
function putInAddress(words: string | null): void {
  const address = new URL(location.href);
  if (address.searchParams.get("search") === words) return;
  if (words === null) address.searchParams.delete("search");
  else address.searchParams.set("search", words);
  history.replaceState(history.state, "", address);
}

/** The dialog opens at once, so that no keystroke is lost. The code behind it loads on first use. */
export function enableSearch(): void {
  const dialog = required<HTMLDialogElement>("#site-search");
  const input = required<HTMLInputElement>("input", dialog);
  const status = required(".search-status", dialog);
  let panel: SearchPanel | undefined;
  let isLoading = false;
  /** The words for which Enter was pressed while search was loading. */
  let entered: string | undefined;

  function tellOfSignal(message: string): void {
    const retry = element("button", { class: "button small", type: "button" }, "Try again");
    // A browser remembers a script that failed to load until the page is loaded again.
    retry.addEventListener("click", () => {
      putInAddress(input.value);
      location.reload();
    });
    status.replaceChildren(`${message} `, retry);
  }

  async function load(): Promise<void> {
    isLoading = true;
    status.textContent = "Loading search…";
    const timer = setTimeout(tellOfSignal, PATIENCE_MILLISECONDS, "The signal is poor. Search is still loading.");
    try {
      const [{ startSearch }, catalog] = await Promise.all([
        import("../search/panel.ts"),
        fetch(href("/search/catalog.json")).then((response) => response.json()),
      ]);
      panel = startSearch(dialog, catalog);
      panel.refresh();
      if (dialog.open && entered === input.value) panel.openFirst();
    } catch {
      tellOfSignal("The signal is too poor to load search, so nothing has been searched.");
    }
    clearTimeout(timer);
    isLoading = false;
    entered = undefined;
  }

  function open(text?: string | null): void {
    if (!dialog.open) dialog.showModal();
    if (text) input.value = text;
    input.select();
    if (panel) panel.refresh();
    else if (!isLoading) void load();
  }

  function close(): void {
    dialog.close();
    putInAddress(null);
  }

  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const opener = target.closest<HTMLElement>("[data-open-search]");
    if (opener) {
      event.preventDefault();
      open(opener.dataset.openSearch);
    } else if (target.closest("#site-search a")) {
      putInAddress(input.value);
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      status.textContent = "Opening…";
      setTimeout(() => {
        if (status.textContent === "Opening…") status.textContent = "The signal is poor. The page is still loading.";
      }, PATIENCE_MILLISECONDS);
    } else if (target === dialog || target.closest("#site-search [data-close]")) close();
  });
  document.addEventListener("keydown", (event) => {
    // A search field would otherwise spend the first Escape on clearing itself.
    if (event.key === "Escape" && dialog.open) {
      event.preventDefault();
      close();
    }
    const isTyping = (event.target as Element).closest("input, textarea, select, [contenteditable]");
    if ((event.key === "/" && !isTyping) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("cancel", close);
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    if (panel) return panel.openFirst();
    entered = input.value;
    if (isLoading) tellOfSignal("Waiting for the signal. The first result opens as soon as search has loaded.");
    else void load();
  });
  // Back may bring the page out of memory just as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && panel?.refresh());

  const asked = new URLSearchParams(location.search).get("search");
  if (asked !== null) open(asked);
}
