import { element } from "./dom.ts";
import { hasHouseRules } from "./house-rules.ts";

export interface PreviewContent {
  readonly title: string;
  readonly nodes: readonly Node[];
}

const GAP = 8;
const NARROW = 480;
const pages = new Map<string, Document>();
let open: { box: HTMLElement; term: HTMLElement } | undefined;

/** Takes the preview from the rule's own page, which costs nothing offline and warms the cache for a visit. */
export async function fetchPreview(address: string): Promise<PreviewContent | undefined> {
  const { pathname, hash } = new URL(address);
  const page =
    pages.get(pathname) ?? new DOMParser().parseFromString(await (await fetch(pathname)).text(), "text/html");
  const source = page.querySelector<HTMLElement>(hash ? `${hash}[data-preview]` : "[data-preview]");
  if (!source) return undefined;
  pages.set(pathname, page);
  const body = source.cloneNode(true) as HTMLElement;
  const rulings = body.querySelectorAll(".ruling").length;
  for (const extra of body.querySelectorAll("[data-example], .ruling, script, style")) extra.remove();
  if (hasHouseRules()) (await import("../features/house-rules/banner.ts")).noteChange(body);
  const badges = hash ? null : page.querySelector(".page-head .row:has(*)")?.cloneNode(true);
  if (badges) body.prepend(badges);
  // These point into the other page.
  for (const link of body.querySelectorAll('a[href^="#"]')) link.remove();
  if (rulings > 0)
    body.append(element("p", { class: "hint" }, `Its page has ${rulings === 1 ? "a ruling" : `${rulings} rulings`}.`));
  return { title: source.dataset.preview ?? "", nodes: [...body.childNodes] };
}

function placeBeside(term: HTMLElement, box: HTMLElement): void {
  const { left, top, bottom } = term.getBoundingClientRect();
  const fitsBelow = bottom + GAP + box.offsetHeight < innerHeight || top < innerHeight / 2;
  const rightmost = document.documentElement.clientWidth - box.offsetWidth - GAP;
  box.style.left = `${scrollX + Math.max(GAP, Math.min(left, rightmost))}px`;
  box.style.top = `${scrollY + (fitsBelow ? bottom + GAP : top - GAP - box.offsetHeight)}px`;
}

export function hidePreview(): void {
  open?.box.remove();
  open?.term.removeAttribute("aria-describedby");
  open = undefined;
}

export function showPreview(
  term: HTMLAnchorElement,
  { title, nodes }: PreviewContent,
  { asSheet, onClose }: { asSheet: boolean; onClose: () => void },
): void {
  hidePreview();
  const close = element("button", { class: "icon-button", type: "button", "aria-label": "Close preview" }, "✕");
  close.addEventListener("click", onClose);
  const box = element(
    "aside",
    { class: "preview", "aria-label": `Preview of ${title}` },
    element("header", {}, element("a", { href: term.href }, `${title} →`), close),
    element("div", { class: "preview-body", id: "term-preview", tabindex: "0" }, ...nodes),
  );
  document.body.append(box);
  if (asSheet || innerWidth < NARROW) box.classList.add("sheet");
  else placeBeside(term, box);
  term.setAttribute("aria-describedby", "term-preview");
  open = { box, term };
}
