import { element } from "../client/dom.ts";
import { href } from "../lib/href.ts";
import { TIMING_LABELS, TIMING_TONES, type Tone } from "../lib/labels.ts";
import { SEARCH_KINDS } from "./catalog.ts";
import type { Findings, Hit } from "./finder.ts";

function badge(text: string, tone: Tone): HTMLElement {
  return element("span", { class: `badge tone-${tone}` }, text);
}

/** Keeps Pagefind's marks and turns everything else into text. */
function marked(excerpt: string): (Node | string)[] {
  return excerpt.split(/<\/?mark>/).map((part, index) => {
    const text = part.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
    return index % 2 === 1 ? element("mark", {}, text) : text;
  });
}

function resultItem({ entry, excerpt }: Hit): HTMLElement {
  const { name, kind, timing, game, provisional, path, summary } = entry;
  const head = element("span", { class: "row" }, element("strong", {}, name));
  if (game === "grave-coffins") head.append(badge("Grave Coffins", "slate"));
  if (provisional) head.append(badge("Provisional ruling", "warning"));
  else head.append(badge(SEARCH_KINDS[kind], kind === "ruling" ? "ruling" : kind === "section" ? "plain" : "thyr"));
  if (timing) head.append(badge(TIMING_LABELS[timing], TIMING_TONES[timing]));
  const text = element("p", {}, ...(excerpt ? marked(excerpt) : [summary]));
  return element("li", {}, element("a", { class: "result", href: href(path) }, head, text));
}

export function resultLists({ groups }: Findings): HTMLElement[] {
  return groups.flatMap(({ game, hits }) => {
    const list = element("ul", {}, ...hits.map(resultItem));
    return game === "grave-coffins"
      ? [element("h2", { class: "eyebrow" }, "Another game: Grave Coffins"), list]
      : [list];
  });
}

export function statusOf({ query, groups, hasMore }: Findings): string {
  const count = groups.reduce((sum, { hits }) => sum + hits.length, 0);
  if (count === 0) return "Nothing found. Try fewer words, or clear a filter.";
  const total = `${hasMore ? "The best " : ""}${count} ${count === 1 ? "result" : "results"}`;
  const words = query.words.join(" ");
  return words === query.typed.join(" ") ? total : `${total} for “${words}”`;
}
