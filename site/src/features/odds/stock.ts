import { attackOdds, formatCard, parseCard, scenarioSetup, scenarios } from "coffin-canyon";
import { book } from "coffin-canyon/rules";
import type { Shelf } from "./CardField.tsx";

/** The units of the built-in scenarios, each card once. For use while the site is built. */
export function stockShelves(): Shelf[] {
  const seen = new Set<string>();
  return scenarios
    .map((scenario) => ({
      title: `Sample units: ${scenario.name}`,
      units: Object.values(scenarioSetup(scenario).models).flatMap(({ card, details }) => {
        const read = typeof card === "string" ? parseCard(card) : card;
        const text = formatCard(read);
        const name = (details?.name ?? read.name ?? "Unit").replace(/ \d+$/, "");
        return seen.has(text) ? [] : seen.add(text) && [{ name, text }];
      }),
    }))
    .filter(({ units }) => units.length > 0);
}

/** The abilities that change the odds of some attack, as the engine finds by trying each on both sides. */
export function tellingAbilities(): Record<"attacker" | "target", string[]> {
  const oddsOf = (attacker: string, target: string): string =>
    JSON.stringify(
      [false, true].map(
        (ranged) => attackOdds(`Q4 ${attacker}`, `Q3 D1 ${target}`, { ranged, cover: true, attacks: 2 }).damage,
      ),
    );
  const plain = oddsOf("", "");
  const names = book.rules.filter(({ kind }) => kind === "ability").map(({ name }) => name);
  return {
    attacker: names.filter((name) => oddsOf(name, "") !== plain).sort(),
    target: names.filter((name) => oddsOf("", name) !== plain).sort(),
  };
}
