import { type HouseRule, houseRules } from "../../lib/house-rules.ts";
import { rulePath, type SitePath } from "../../lib/paths.ts";
import { type Hit, plain } from "../../search/hits.ts";

const LEAST_TYPED = 3;

const wordsOf = (text: string): string => ` ${plain(text)}`;

function pathOf({ key, kind, name, isNew }: HouseRule): SitePath {
  if (!isNew) return rulePath({ id: key, kind }, "coffin-canyon");
  return kind === "ability" ? `/abilities/?word=${encodeURIComponent(name)}` : "/workshop/?tab=Errata";
}

function hitOn(rule: HouseRule, game: Hit["game"]): Hit {
  const { name, kind, timing, text, rulings } = rule;
  return { path: pathOf(rule), name, game, kind, timing, text: [text, ...rulings].join(" "), isHouseRule: true };
}

/** Search's hits with the house rules' words in the place of the book's, led by any house rule that the query names. */
export function withHouseRules(hits: readonly Hit[], query: string): Hit[] {
  const changes = houseRules()?.changes ?? [];
  const asked = wordsOf(query);
  const isNamed = ({ name }: HouseRule): boolean =>
    `${asked} `.includes(`${wordsOf(name)} `) || (asked.length > LEAST_TYPED && wordsOf(name).startsWith(asked));
  const named = changes.filter((rule) => isNamed(rule) && !hits.some(({ path }) => path === pathOf(rule)));
  return [
    ...named.map((rule) => hitOn(rule, "coffin-canyon")),
    ...hits.map((hit) => {
      const rule = changes.find((each) => pathOf(each) === hit.path);
      // An answer from a ruling that the house rules leave alone still holds.
      return rule && (!hit.ruling || rule.rulings.length > 0) ? hitOn(rule, hit.game) : hit;
    }),
  ];
}
