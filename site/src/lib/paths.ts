import type { Rule } from "coffin-canyon/rules";

/** Which book a rule belongs to. The supplement is played with Coffin Canyon. */
export type Game = "coffin-canyon" | "supplement" | "grave-coffins";

export type SitePath = `/${string}`;

const FOLDERS: Record<Rule["kind"], string> = {
  ability: "abilities",
  trait: "terrain",
  "unit-type": "unit-types",
  "canyon-state": "canyon-states",
  "game-mode": "game-modes",
  section: "rules",
};

/** Where a rule's own page is, before the base path. A chapter's page is that of its opening text. */
export function rulePath(rule: Pick<Rule, "id" | "kind">, game: Game): SitePath {
  if (game === "supplement" && rule.kind === "section") return `/supplement/${rule.id}/`;
  return game === "grave-coffins" ? `/grave-coffins/rules/${rule.id}/` : `/${FOLDERS[rule.kind]}/${rule.id}/`;
}

/** Where a ruling is, before the base path. */
export function rulingPath(id: string, game: Game): SitePath {
  return `/rulings/#${rulingAnchor(id, game)}`;
}

/** The two books may use the same id, and their rulings share one page. */
export function rulingAnchor(id: string, game: Game): string {
  return game === "grave-coffins" ? `grave-coffins-${id}` : id;
}
