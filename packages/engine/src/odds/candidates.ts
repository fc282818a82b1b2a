import type { Amount, Clause, Condition, Fact, Group, Role } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import type { Held } from "../play/hooks.ts";
import { lingers, OPENINGS } from "./uses.ts";

// What a description asks about, as the switches that could make it so.

export type Party = "attacker" | "target";

/** A switch, with the setting that a rule looks for. */
export interface Candidate {
  readonly option: "charge" | "use" | "given";
  readonly id: string;
  readonly value: true | number;
  /** The rule asks that this is not so. */
  readonly isAgainst?: boolean;
}

export const CHARGE: Candidate = { option: "charge", id: "charge", value: true };

export function circumstance(id: string, value: true | number = true, isAgainst = false): Candidate {
  return { option: "given", id, value, isAgainst };
}

export function foeOf(party: Party): Party {
  return party === "attacker" ? "target" : "attacker";
}

interface Holder {
  readonly party: Party;
  readonly x: number;
  readonly cards: Readonly<Record<Party, Card>>;
}

function numberOf(amount: Amount | undefined, { x }: Holder): number | undefined {
  if (typeof amount !== "object") return amount;
  return amount.times * (amount.of === "x" ? x : 1) + (amount.plus ?? 0);
}

function partyOf(role: Role, { party }: Holder): Party {
  return role === "self" ? party : role === "attacker" || role === "target" ? role : foeOf(party);
}

function company(fact: Extract<Fact, { is: "with" }>, who: Party, holder: Holder): Candidate {
  const isOwn = !fact.are.some(({ is, not }) => (is === "enemy" && !not) || (is === "friend" && not));
  const kin = isOwn === (who === holder.party) ? "friends" : "enemies";
  const [word] = fact.are.flatMap((one) => ("id" in one && one.is !== "status" && !one.not ? [one.id] : []));
  const most = numberOf(fact.atMost, holder);
  const least = numberOf(fact.atLeast, holder);
  const isAgainst = (fact.not === true) !== (least === undefined && most !== undefined);
  return circumstance(`${who}-${kin}${word ? `-with-${word}` : ""}`, least ?? (most ?? 0) + 1, isAgainst);
}

function ofFact(fact: Fact, who: Party, holder: Holder, isNot = false): Candidate[] {
  const isAgainst = isNot !== (fact.not === true);
  const on = (what: string, value: true | number = true): Candidate[] => [
    circumstance(`${who}-${what}`, value, isAgainst),
  ];
  switch (fact.is) {
    case "within":
    case "beyond":
      return [circumstance("distance", numberOf(fact.inches, holder) ?? 0, isAgainst)];
    case "engaged":
      return fact.of ? [] : on("enemies", 1);
    case "status":
      return fact.id === "hidden" ? [] : on(fact.id);
    case "wounded":
      return on("wounds", 1);
    case "quality":
      return on("wounds", Math.max(1, holder.cards[who].quality - (numberOf(fact.atMost, holder) ?? Infinity)));
    case "charged":
      return who === "attacker" ? [{ ...CHARGE, isAgainst }] : on("charged");
    case "moved":
    case "attacked":
    case "activated":
    case "revealed":
      return on(fact.is);
    case "in-terrain":
    case "near-terrain":
      return on(`in-${fact.trait ?? "difficult"}`);
    case "near-objective":
      return on(`at-${fact.kind ?? "marker"}`);
    case "carrying":
      return on(`carrying-${fact.kind ?? "cargo"}`);
    case "with":
      return [company({ ...fact, ...(isAgainst ? { not: true } : { not: undefined }) }, who, holder)];
    case "any":
      return fact.among.flatMap((one) => ofFact(one, who, holder, isAgainst));
    default:
      return [];
  }
}

function ofCondition(condition: Condition, holder: Holder): Candidate[] {
  const isAgainst = condition.not === true;
  if (condition.if === "model") return ofFact(condition.fact, partyOf(condition.who, holder), holder, isAgainst);
  if (condition.if === "round") {
    const round = numberOf(condition.atLeast, holder) ?? numberOf(condition.atMost, holder) ?? 1;
    return [circumstance("round", round, isAgainst)];
  }
  if (condition.if !== "attack") return [];
  if (condition.is === "charge") return [{ ...CHARGE, isAgainst }];
  return condition.is === "first-melee" ? [circumstance("first-melee", true, isAgainst)] : [];
}

/** Of the two cards, a group of friends can hold only the rule's own, and any other group the foe. */
function ofGroup({ are, withSelf }: Group, holder: Holder): Candidate[] {
  const isOfFriends = are.some(({ is, not }) => is === "friend" && !not);
  if (isOfFriends && !withSelf) return [];
  const facts = isOfFriends ? are.filter(({ is }) => is !== "within") : are;
  return facts.flatMap((fact) => ofFact(fact, isOfFriends ? holder.party : foeOf(holder.party), holder));
}

function within(value: unknown, holder: Holder): Candidate[] {
  if (typeof value !== "object" || value === null) return [];
  if ("are" in value) return ofGroup(value as Group, holder);
  const { if: asked, when } = value as Record<string, unknown>;
  if (typeof asked === "string" && asked !== "any") return ofCondition(value as Condition, holder);
  const own = when === "charges" || when === "moves" ? [CHARGE] : [];
  return [...own, ...Object.values(value).flatMap((inner) => within(inner, holder))];
}

const BEARS_ON_ATTACKS = new RegExp(
  [
    '"do":"(damage|destroy|prevent|survive|take-cover|attack|restore|test|status|area|has|immune)"',
    '"stat":"(defense|cover|damage|damage-taken|successes|quality)"',
    '"rolls":"(attack|melee|ranged|action|all)"',
    '"what":"(cover|melee-pressure|attack|melee|ranged|be-targeted)"',
  ].join("|"),
);

function isOptional(clause: Clause): boolean {
  return clause.when === "action" || clause.may === true || OPENINGS.includes(clause.when) || lingers(clause);
}

/** What a described rule asks about, in the clauses that could bear on an attack. `use` is the switch that takes it. */
export function candidatesOf(
  { definition, rule }: Held,
  party: Party,
  cards: Holder["cards"],
  use: Candidate,
): Candidate[] {
  const bearing = (definition.description?.clauses ?? []).filter((clause) =>
    BEARS_ON_ATTACKS.test(JSON.stringify(clause.effects)),
  );
  return bearing.flatMap((clause) => [
    ...(isOptional(clause) ? [use] : []),
    // What set a lingering effect off is past, and so are its conditions.
    ...within(lingers(clause) && clause.watches ? clause.effects : clause, { party, x: rule.x, cards }),
  ]);
}
