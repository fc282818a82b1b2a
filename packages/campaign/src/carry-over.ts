import { didYouMean, InputError } from "@coffin-canyon/rulebook/core";
import type { Figures } from "./figures/figures.ts";
import { addCrystals, addResource, type EntryOf, pay } from "./market.ts";
import { choose, isSameName } from "./names.ts";
import type { Effect, FactionStanding, Standing } from "./types.ts";

const rule = "narrative-continuity";

const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** Applies what a scenario gave to a faction or took from it. */
export function adjust(bearer: FactionStanding, entry: EntryOf<"adjust">, figures: Figures): Effect[] {
  // A copy, so that a part that is refused leaves no other part done.
  const faction = { ...bearer, resources: { ...bearer.resources } };
  const { credits, crystals, quantity, reason } = entry;
  if ((entry.resource === undefined) !== (quantity === undefined)) {
    throw new InputError("invalid-value", "A resource and its quantity go together.");
  }
  const changes: string[] = [];
  if (credits) {
    pay(faction, -credits, "this");
    changes.push(`${signed(credits)} credits`);
  }
  if (crystals) {
    addCrystals(faction, crystals);
    changes.push(`${signed(crystals)} crystals`);
  }
  if (entry.resource && quantity) {
    const resource = choose(figures.resources, entry.resource, "resource");
    addResource(faction, resource, quantity);
    changes.push(`${signed(quantity)} ${resource.name}`);
  }
  if (changes.length === 0) throw new InputError("invalid-value", "Give credits, crystals or a resource to adjust.");
  Object.assign(bearer, faction);
  return [{ text: `${faction.name}: ${changes.join(", ")}${reason ? ` (${reason})` : ""}.`, rule }];
}

/** Notes a lasting effect on a faction or a Territory, or ends one. */
export function carryOver(standing: Standing, { faction, territory, text, ends }: EntryOf<"carry-over">): Effect[] {
  if ((faction === undefined) === (territory === undefined)) {
    throw new InputError("invalid-value", "A carry-over belongs to one faction or to one Territory.");
  }
  const bearer = faction
    ? choose(standing.factions, faction, "faction")
    : choose(standing.territories, territory ?? "", "Territory");
  if (!ends) {
    bearer.carryOver.push(text);
    return [{ text: `${bearer.name} carries over: ${text}`, rule }];
  }
  const index = bearer.carryOver.findIndex((effect) => isSameName(effect, text));
  if (index < 0) {
    throw new InputError(
      "unknown-name",
      `${bearer.name} does not carry "${text}".${didYouMean(text, bearer.carryOver)}`,
    );
  }
  return [{ text: `${bearer.name} no longer carries: ${bearer.carryOver.splice(index, 1).join()}`, rule }];
}
