import { hideSignalNote, showSignalNote } from "./signal-note.ts";

const HOVER_MILLISECONDS = 250;
const PATIENCE_MILLISECONDS = 700;

type Previews = typeof import("./term-preview.ts");

function termAt(target: EventTarget | null): HTMLAnchorElement | null {
  const term = target instanceof Element ? target.closest<HTMLAnchorElement>("a.term") : null;
  return term?.closest(".preview, dialog") ? null : term;
}

const isInPreview = (target: EventTarget | null): boolean =>
  target instanceof Element && !!target.closest(".preview, .toast");

/** Previews any `a.term` on hover, focus or tap, those that islands add later included. A second tap follows the link. */
export function enableTermPreviews(): void {
  let loading: Promise<Previews> | undefined;
  let timer: number | undefined;
  let shown: HTMLAnchorElement | undefined;
  let isTouch = false;

  async function show(term: HTMLAnchorElement, asSheet: boolean): Promise<void> {
    shown = term;
    const tell = (message: string): void => {
      if (shown === term) showSignalNote(message, term);
    };
    const slow = setTimeout(tell, PATIENCE_MILLISECONDS, `The signal is slow. Still loading “${term.textContent}”…`);
    try {
      loading ??= import("./term-preview.ts");
      const previews = await loading;
      const content = await previews.fetchPreview(term.href);
      if (shown !== term) return;
      hideSignalNote();
      if (content) previews.showPreview(term, content, { asSheet, onClose: hide });
      // A tap has to lead somewhere, even where the page has no preview.
      else if (asSheet) location.assign(term.href);
    } catch {
      tell(`The signal is too poor to load “${term.textContent}”.`);
    } finally {
      clearTimeout(slow);
    }
  }

  function hide(): void {
    clearTimeout(timer);
    shown = undefined;
    hideSignalNote();
    void loading?.then(
      (previews) => previews.hidePreview(),
      () => undefined,
    );
  }

  document.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType !== "mouse";
  });
  document.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType !== "mouse") return;
    clearTimeout(timer);
    const term = termAt(target);
    if (term && term !== shown) timer = window.setTimeout(() => show(term, false), HOVER_MILLISECONDS);
    else if (shown && !term && !isInPreview(target)) timer = window.setTimeout(hide, HOVER_MILLISECONDS);
  });
  document.addEventListener("focusin", ({ target }) => {
    const term = termAt(target);
    if (term?.matches(":focus-visible")) void show(term, false);
    else if (!term && !isInPreview(target)) hide();
  });
  document.addEventListener("click", (event) => {
    const term = termAt(event.target);
    if (term && isTouch && term !== shown) {
      event.preventDefault();
      void show(term, true);
    } else if (!isInPreview(event.target)) hide();
  });
  document.addEventListener("keydown", ({ key }) => {
    isTouch = false;
    if (key === "Escape") hide();
  });
}
