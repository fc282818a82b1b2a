import type { Card } from "coffin-canyon";
import { buildRoster, planOf, type RosterPick } from "coffin-canyon/forces";
import type { Builder } from "./use-rosters.ts";

export const picksOf = ({ roster }: Builder): RosterPick[] => roster.entries.map(({ pick }) => pick);

/** The card that a pick would come to. None for a unit that fits no card. */
export function cardOf(pick: RosterPick, { roster, faction, rules }: Builder): Card | undefined {
  try {
    return buildRoster({ answers: planOf(roster).answers, picks: [{ ...pick, count: 1 }] }, { faction, rules })
      .cards[0];
  } catch {
    return undefined;
  }
}

/** The picks with one more model of a unit, on the line of its like if there is one. */
export function withOneMore(picks: readonly RosterPick[], unit: string, variant?: string): RosterPick[] {
  const index = picks.findIndex(
    (pick) => pick.unit === unit && pick.variant === variant && !pick.upgrades && !pick.abilities && !pick.name,
  );
  const like = picks[index];
  return like ? picks.with(index, { ...like, count: (like.count ?? 1) + 1 }) : [...picks, { unit, variant }];
}

/** A card's stats in a few letters. */
export function statsOf({
  quality,
  defense,
  move,
  range,
}: Pick<Card, "quality" | "defense" | "move" | "range">): string {
  return `Q${quality} · D${defense} · Move ${move}″ · ${range ? `Range ${range}″` : "Melee"}`;
}

/** The names of a card's abilities. Melee says only that its weapon is one. */
export function abilitiesOf({ abilities }: Pick<Card, "abilities">, { rules }: Builder): string[] {
  return abilities
    .filter(({ id }) => id !== "melee")
    .map(({ id, x }) => rules.nameOf(id) + (x === undefined ? "" : `(${x})`));
}
