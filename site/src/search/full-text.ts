import { href } from "../lib/href.ts";
import type { TextRecord } from "./catalog.ts";
import type { Hit } from "./hits.ts";
import { markerOf } from "./results.ts";

interface PagefindPage {
  readonly raw_url: TextRecord["path"];
  readonly content: string;
  readonly meta: { readonly title: string } & Pick<TextRecord, "game" | "kind">;
}

interface Pagefind {
  search(term: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const MOST_PAGES = 8;
const PATIENCE_MILLISECONDS = 5000;

async function pagesWith(text: string): Promise<Hit[]> {
  const address = href("/pagefind/pagefind.js");
  const pagefind: Pagefind = await import(/* @vite-ignore */ address);
  const { results } = await pagefind.search(text);
  const pages = await Promise.all(results.slice(0, MOST_PAGES).map((result) => result.data()));
  const marker = markerOf(text);
  return pages.flatMap(({ raw_url: path, content, meta: { title, game, kind } }) => {
    // Pagefind shortens a word that no page has until it matches something, however little.
    const sentence = marker && content.split(/(?<=[.!?]) /).find((each) => marker.test(each));
    return sentence ? [{ path, name: title, game, kind, text: sentence }] : [];
  });
}

/** The rules' pages that hold every word, in a ruling's reason or an example too. Undefined on a poor signal. */
export function searchFullText(text: string): Promise<Hit[] | undefined> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  return Promise.race([pagesWith(text).catch(() => undefined), tooLate]);
}
