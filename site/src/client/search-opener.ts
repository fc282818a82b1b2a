import type { SearchPanel } from "../search/panel.ts";
import { required } from "./dom.ts";

/** The dialog opens at once, so that no keystroke is lost. The code behind it loads on first use. */
export function enableSearch(): void {
  const dialog = required<HTMLDialogElement>("#site-search");
  const input = required<HTMLInputElement>("input", dialog);
  let panel: Promise<SearchPanel | undefined> | undefined;

  function open(text?: string | null): void {
    if (!dialog.open) dialog.showModal();
    if (text) input.value = text;
    input.select();
    panel ??= import("../search/panel.ts")
      .then(({ startSearch }) => startSearch(dialog))
      .catch(() => {
        panel = undefined;
        required(".search-status", dialog).textContent =
          "Search could not be loaded. Check your signal and reload the page.";
        return undefined;
      });
    void panel.then((loaded) => loaded?.refresh());
  }

  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    const opener = target.closest<HTMLElement>("[data-open-search]");
    if (opener) {
      event.preventDefault();
      open(opener.dataset.openSearch);
    } else if (target === dialog || target.closest("#site-search :is([data-close], a)")) dialog.close();
  });
  document.addEventListener("keydown", (event) => {
    // A search field would otherwise spend the first Escape on clearing itself.
    if (event.key === "Escape" && dialog.open) {
      event.preventDefault();
      dialog.close();
    }
    const isTyping = (event.target as Element).closest("input, textarea, select, [contenteditable]");
    if ((event.key === "/" && !isTyping) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      open();
    }
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await (await panel)?.openFirst();
  });

  const asked = new URLSearchParams(location.search).get("search");
  if (asked) open(asked);
}
