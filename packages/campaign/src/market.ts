import { InputError } from "@coffin-canyon/rulebook/core";
import { crystalCount } from "./battle.ts";
import type { Figures, Resource } from "./figures/figures.ts";
import { choose, isSameName } from "./names.ts";
import { roundUp } from "./opening.ts";
import type { Effect, FactionStanding, Ledger, LedgerEntry, Standing } from "./types.ts";

export type EntryOf<Type extends LedgerEntry["type"]> = Extract<LedgerEntry, { type: Type }>;

/** What a resource costs in one Canyon State. */
export interface Price {
  readonly id: string;
  readonly name: string;
  /** Before the State changes it. */
  readonly base: number;
  readonly factor: number;
  /** For one, before rounding. The total of a purchase is rounded up. */
  readonly credits: number;
}

export function priceOf(
  { figures, setup }: Ledger,
  resource: Resource,
  state: string | undefined,
  asked?: number,
): Price {
  const { id, name, orMore } = resource;
  if (asked !== undefined && !orMore) {
    throw new InputError("invalid-value", `${name} has a fixed base price of ${resource.credits}.`);
  }
  const base = orMore ? (asked ?? setup.gearPrice ?? resource.credits) : resource.credits;
  if (base < resource.credits) {
    throw new InputError("invalid-value", `${name} costs at least ${resource.credits}, not ${base}.`);
  }
  const factor = figures.modifiers.find((one) => one.state === state && one.resource === id)?.factor ?? 1;
  return { id, name, base, factor, credits: base * factor };
}

export function buy(standing: Standing, faction: FactionStanding, entry: EntryOf<"buy">, ledger: Ledger): Effect[] {
  const resource = choose(ledger.figures.resources, entry.resource, "resource");
  const place = entry.territory ?? faction.lastBattle?.territory;
  const territory = place === undefined ? undefined : choose(standing.territories, place, "Territory");
  const { base, factor, credits } = priceOf(ledger, resource, territory?.state, entry.price);
  const quantity = entry.quantity ?? 1;
  const total = roundUp(quantity * credits);
  pay(faction, total, `${quantity} ${resource.name}`);
  addResource(faction, resource, quantity);

  const sum = `${quantity} × ${base}${factor === 1 ? "" : ` × ${Number(factor.toFixed(3))} in ${territory?.name}`}`;
  const text = `${faction.name} buys ${quantity} ${resource.name} for ${total} credits (${sum}).`;
  const rule = factor === 1 ? "resources-and-base-costs" : "state-modifiers";
  if (total - quantity * credits > 1e-9) return [{ text, rule, ruling: "half-price" }];
  const isDefaultPrice = resource.orMore && (entry.price ?? ledger.setup.gearPrice) === undefined;
  return [isDefaultPrice ? { text, rule, ruling: "gear-price" } : { text, rule }];
}

export function restock(faction: FactionStanding, entry: EntryOf<"restock">, figures: Figures): Effect[] {
  const count = entry.count ?? 1;
  const replaced = faction.fallen.filter(({ name }) => isSameName(name, entry.unit)).slice(0, count);
  const discount = faction.lastBattle?.friendly ? figures.friendlyDiscount : 0;
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const cost = entry.cost ?? replaced[index]?.cost;
    if (cost === undefined) {
      const known = replaced.filter((unit) => unit.cost !== undefined).length;
      const reason = `${faction.name} has lost ${known} "${entry.unit}" of a known cost, so give the unit's cost.`;
      throw new InputError("no-cost", reason);
    }
    sum += Math.max(0, cost - discount);
  }
  const total = roundUp(sum);
  const units = `${count} ${replaced[0]?.name ?? entry.unit}`;
  pay(faction, total, units);
  for (const unit of replaced) faction.fallen.splice(faction.fallen.indexOf(unit), 1);

  const text = `${faction.name} ${replaced.length === count ? "replaces" : "recruits"} ${units} for ${total} credits`;
  return discount > 0
    ? [{ text: `${text} (${discount} off each, after a battle on friendly ground).`, rule: "friendly-territories" }]
    : [{ text: `${text}.`, rule: "death-and-restocking" }];
}

export function claim(faction: FactionStanding, entry: EntryOf<"claim">, figures: Figures): Effect[] {
  const resource = choose(figures.resources, entry.resource, "resource");
  if (faction.freeResources < 1) {
    const reason = `${faction.name} has no free resource to claim. A battle in a friendly Territory earns one.`;
    throw new InputError("not-enough", reason);
  }
  if (resource.orMore) {
    throw new InputError("invalid-value", `${resource.name} is not a basic resource (ruling basic-resources).`);
  }
  faction.freeResources -= 1;
  addResource(faction, resource, 1);
  return [{ text: `${faction.name} takes 1 ${resource.name} for free.`, rule: "friendly-territories" }];
}

export function sell(faction: FactionStanding, { crystals }: EntryOf<"sell">, figures: Figures): Effect[] {
  addCrystals(faction, -crystals);
  const income = crystals * figures.creditsPerCrystal;
  faction.credits += income;
  const text = `${faction.name} sells ${crystalCount(crystals)} for ${income} credits.`;
  return [{ text, rule: "death-and-restocking" }];
}

export function pay(faction: FactionStanding, credits: number, what: string): void {
  if (credits > faction.credits) {
    throw new InputError(
      "not-enough",
      `${faction.name} has ${faction.credits} credits, and ${what} would take ${credits}.`,
    );
  }
  faction.credits -= credits;
}

export function addResource(faction: FactionStanding, { id, name }: Resource, quantity: number): void {
  const held = faction.resources[id] ?? 0;
  if (held + quantity < 0) throw new InputError("not-enough", `${faction.name} has only ${held} ${name}.`);
  faction.resources[id] = held + quantity;
}

export function addCrystals(faction: FactionStanding, count: number): void {
  if (faction.crystals + count < 0) {
    throw new InputError("not-enough", `${faction.name} has only ${crystalCount(faction.crystals)}.`);
  }
  faction.crystals += count;
}
