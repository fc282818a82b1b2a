import { element } from "../client/dom.ts";
import { href } from "../lib/href.ts";
import { TIMING_LABELS, TIMING_TONES, type Tone } from "../lib/labels.ts";
import { SEARCH_KINDS } from "./catalog.ts";
import type { Hit } from "./hits.ts";

const UNMARKED = /^(?:does|from|happens?|have|models?|that|their|there|they|this|what|when|which|while|with|your)$/;

function badge(text: string, tone: Tone): HTMLElement {
  return element("span", { class: `badge tone-${tone}` }, text);
}

/** Matches the words that begin as the query's longer words do. */
export function markerOf(query: string): RegExp | undefined {
  const words = query.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  const roots = words
    .filter((word) => !UNMARKED.test(word))
    .map((word) => word.replace(/(?<=....)(?:ing|ed|e?s|e)$/, ""));
  return roots.length > 0 ? new RegExp(`(?<!\\p{L})((?:${roots.join("|")})\\p{L}*)`, "iu") : undefined;
}

function resultItem(
  { name, kind, timing, game, isDraft, isHouseRule, ruling, path, text }: Hit,
  marker: RegExp | undefined,
): HTMLElement {
  const head = element("span", { class: "row" }, element("strong", {}, name));
  if (isHouseRule) head.append(badge("House rule", "warning"));
  if (game === "grave-coffins") head.append(badge("Grave Coffins", "slate"));
  if (game === "supplement") head.append(badge(isDraft ? "Later edition, draft" : "Later edition", "slate"));
  if (!ruling) head.append(badge(SEARCH_KINDS[kind], kind === "section" ? "plain" : "thyr"));
  else head.append(ruling.provisional ? badge("Provisional ruling", "warning") : badge("Ruling", "ruling"));
  if (timing) head.append(badge(TIMING_LABELS[timing], TIMING_TONES[timing]));
  const parts = marker ? text.split(marker) : [text];
  const answer = element("p", {}, ...parts.map((part, at) => (at % 2 === 1 ? element("mark", {}, part) : part)));
  if (ruling) answer.prepend(element("b", {}, `${ruling.title}. `));
  return element("li", {}, element("a", { class: "result", href: href(path) }, head, answer));
}

/** A list for each game, that of the best hit first, with at most `limit` hits. The other game's has fewer. */
export function resultLists(hits: readonly Hit[], query: string, limit: number): HTMLElement[] {
  const marker = markerOf(query);
  const isOfOther = ({ game }: Hit): boolean => game === "grave-coffins";
  return [...new Set(hits.map(isOfOther))].flatMap((isOther, place) => {
    const own = hits.filter((hit) => isOfOther(hit) === isOther).slice(0, isOther && place > 0 ? limit / 3 : limit);
    const list = element("ul", {}, ...own.map((hit) => resultItem(hit, marker)));
    return isOther ? [element("h2", { class: "eyebrow" }, "Another game: Grave Coffins"), list] : [list];
  });
}
