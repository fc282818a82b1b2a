import { element, required } from "../../client/dom.ts";
import { type HouseRule, houseRules, houseRulesStore } from "../../lib/house-rules.ts";
import { href } from "../../lib/href.ts";
import { TIMING_LABELS } from "../../lib/labels.ts";
import styles from "./banner.css?inline";

const MARK = { "data-house": "" };

function button(label: string, onPress: () => void): HTMLElement {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", onPress);
  return made;
}

function switchOff(): void {
  houseRulesStore.clear();
  location.reload();
}

function noteOn({ name, timing, text, rulings, isFollowed }: HouseRule, setName: string): HTMLElement {
  const heading = `House rule, from ${setName}: ${name}${timing ? ` (${TIMING_LABELS[timing]})` : ""}`;
  const ending = `${isFollowed ? "" : "The engine does not follow these words, so the players must. "}The book's own rule is below.`;
  return element(
    "div",
    { ...MARK, class: "notice warning house-rule", role: "note" },
    element("p", { class: "eyebrow" }, heading),
    element("p", { class: "house-text" }, text),
    ...rulings.map((ruling) => element("p", { class: "house-text" }, element("strong", {}, "Ruling. "), ruling)),
    element("p", { class: "small" }, ending),
  );
}

/** Puts the house rule above the book's text in an element, if the rule that it holds is changed. */
export function noteChange(holder: HTMLElement, on = houseRules()): void {
  const rule = on?.changes.find(({ key }) => key === holder.dataset.ruleText);
  const heading = holder.querySelector(":scope > :is(h2, h3, h4, h5, h6)");
  if (rule && on) holder.insertBefore(noteOn(rule, on.name), heading ? heading.nextSibling : holder.firstChild);
}

/**
 * Draws the banner, and the house rule above each changed rule on the page; or takes them away. `isStale` is for a
 * change made in another tab, which what this page has worked out does not yet follow.
 */
export function showHouseRules(isStale = false): void {
  for (const drawn of document.querySelectorAll("[data-house]")) drawn.remove();
  const loaded = houseRulesStore.load();
  const on = loaded.status === "loaded" ? loaded.value : undefined;
  const isUnreadable = loaded.status === "failed" && loaded.raw !== undefined;
  if (!on && !isStale && !isUnreadable) return;
  const address = `${href("/workshop/")}?set=${encodeURIComponent(on?.setId ?? "")}&tab=Errata`;
  const words = on
    ? element("a", { href: address }, element("strong", {}, "House rules: "), on.name)
    : element("span", {}, isUnreadable ? "House rules are off: they could not be read." : "House rules are now off.");
  const action = isStale
    ? button("Changed: reload", () => location.reload())
    : button(on ? "Switch off" : "Dismiss", switchOff);
  document.head.append(element("style", MARK, styles));
  required(".masthead").append(element("div", { ...MARK, class: "house-banner", role: "status" }, words, action));
  for (const holder of document.querySelectorAll<HTMLElement>("[data-rule-text]")) noteChange(holder, on);
}
