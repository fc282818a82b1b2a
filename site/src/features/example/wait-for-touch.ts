import { element } from "../../client/dom.ts";
import { hasHouseRules } from "../../client/house-rules.ts";

// This is all that a rule page loads for its examples until the reader touches one, comes by a link to one, or has
// house rules on.
const figures = [...document.querySelectorAll<HTMLElement>(".example")];

async function withEngine(
  figure: HTMLElement,
  work: (live: typeof import("./bring-to-life.tsx")) => void,
): Promise<void> {
  figure.ariaBusy = "true";
  const live = await import("./bring-to-life.tsx")
    .then((code) => code.loadPageRules().then(() => code))
    .catch(() => null);
  figure.ariaBusy = null;
  figure.querySelector(":scope > .notice")?.remove();
  const failure = "The engine could not be loaded. Check your connection, then reload the page.";
  if (live) work(live);
  else figure.append(element("p", { class: "notice error", role: "alert" }, failure));
}

for (const figure of figures) {
  figure.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("button, summary:not(.log summary)");
    if (!control || figure.dataset.live !== undefined) return;
    withEngine(figure, ({ bringToLife }) => {
      bringToLife(figure);
      // The press that woke it still counts. A summary has opened by itself.
      if (control instanceof HTMLButtonElement) control.click();
    });
  });
}

if (figures[0] && (hasHouseRules() || new URLSearchParams(location.search).has("try"))) {
  withEngine(figures[0], ({ followAddress, followHouseRules }) => {
    followAddress(figures);
    if (hasHouseRules()) followHouseRules(figures);
  });
}
