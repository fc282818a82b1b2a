import { ruleIndex, rulingTitles } from "virtual:rule-index";
import { href } from "./href.ts";
import { type Game, rulePath, rulingPath } from "./paths.ts";

function entry(key: string, game: Game): (typeof ruleIndex)[Game][string] | undefined {
  return Object.hasOwn(ruleIndex[game], key) ? ruleIndex[game][key] : undefined;
}

/** The address of a rule's page, or undefined for a key that the book lacks. Loads no prose. */
export function ruleHref(key: string, game: Game = "coffin-canyon"): string | undefined {
  const kind = entry(key, game)?.[1];
  return kind && href(rulePath({ id: key.slice(key.indexOf("/") + 1), kind }, game));
}

/** A rule's name, or its key in words where the book lacks it, as with a house rule. */
export function ruleName(key: string, game: Game = "coffin-canyon"): string {
  return entry(key, game)?.[0] ?? key.replaceAll("-", " ").replace(/(?<=^| )./g, (first) => first.toUpperCase());
}

/** The address of a ruling. */
export function rulingHref(id: string, game: Game = "coffin-canyon"): string {
  return href(rulingPath(id, game));
}

/** A ruling's title, or its id in words where the book lacks it. Loads no prose. */
export function rulingName(id: string, game: Game = "coffin-canyon"): string {
  return (Object.hasOwn(rulingTitles[game], id) && rulingTitles[game][id]) || id.replaceAll("-", " ");
}
