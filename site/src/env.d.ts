/// <reference types="astro/client" />

declare module "virtual:rule-index" {
  type Entry = readonly [name: string, kind: import("coffin-canyon/rules").Rule["kind"]];
  export const ruleIndex: Record<import("./lib/paths.ts").Game, Record<string, Entry>>;
  export const rulingTitles: Record<import("./lib/paths.ts").Game, Record<string, string>>;
}

declare module "virtual:ruling-options" {
  /** Each option as a sentence, by the ids of its Coffin Canyon ruling and of itself. */
  export const rulingOptions: Record<string, Record<string, string>>;
}

declare module "*?sharing-worker" {
  const address: string;
  export default address;
}
