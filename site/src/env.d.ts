/// <reference types="astro/client" />

declare module "virtual:rule-index" {
  type Entry = readonly [name: string, kind: import("coffin-canyon/rules").Rule["kind"]];
  export const ruleIndex: Record<import("./lib/paths.ts").Game, Record<string, Entry>>;
}
