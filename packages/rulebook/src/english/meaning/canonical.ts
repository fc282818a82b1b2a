// One meaning has one description, however it was worded. That is what lets two texts be compared by their readings.
import type { Bounds, Clause, Condition, Deed, Fact, Group, StandingClause, Who } from "../../core/index.ts";
import { mentions, negated } from "./facts.ts";
import { isSame } from "./frame.ts";

/** The same value with its keys in order, and without what is unset, empty or the default. */
export function bare<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(bare) as Value;
  if (typeof value !== "object" || value === null) return value;
  const isDefault = (key: string, each: unknown): boolean =>
    each === undefined ||
    each === null ||
    (Array.isArray(each) && each.length === 0 && !/^(?:are|effects|conditions)$/.test(key)) ||
    (key === "who" && each === "self" && "do" in value);
  const rank = (key: string): string => (/^(?:when|do|is)$/.test(key) ? "" : key === "effects" ? "~" : key);
  const entries = Object.entries(value).filter(([key, each]) => !isDefault(key, each));
  return Object.fromEntries(
    entries.sort(([a], [b]) => (rank(a) < rank(b) ? -1 : 1)).map(([key, each]) => [key, bare(each)]),
  ) as Value;
}

/** At a table, the players are asked for distances and then for sight. So those come last, and are asked least. */
const costOf = (text: string): number =>
  [/"(?:within|beyond|adjacent|engaged|near-\w+|in-terrain)"/, /"in-sight"/, /"with"/].findLastIndex((kind) =>
    kind.test(text),
  );

function sorted<Each>(all: readonly Each[]): Each[] {
  const byText = new Map(all.map(bare).map((each) => [JSON.stringify(each), each]));
  return [...byText].sort(([a], [b]) => costOf(a) - costOf(b) || (a < b ? -1 : 1)).map(([, each]) => each);
}

/** "Not 3 or more" is "2 or less". */
function withoutNot<Claim extends Bounds & { readonly not?: true }>(claim: Claim): Claim {
  const { not, atLeast, atMost } = claim;
  if (not && typeof atLeast === "number" && atMost === undefined)
    return { ...claim, not: undefined, atLeast: undefined, atMost: atLeast - 1 };
  return not && typeof atMost === "number" && atLeast === undefined
    ? { ...claim, not: undefined, atLeast: atMost + 1, atMost: undefined }
    : claim;
}

function tidyFacts(facts: readonly Fact[]): Fact[] {
  return sorted(
    facts.flatMap((fact): Fact[] => {
      if (fact.is === "any")
        return fact.not ? tidyFacts(fact.among.map(negated)) : [{ ...fact, among: tidyFacts(fact.among) }];
      if (fact.is === "with") return [withoutNot({ ...fact, are: tidyFacts(fact.are) })];
      return [fact.is === "quality" || fact.is === "defense" ? withoutNot(fact) : fact];
    }),
  );
}

function tidyConditions(conditions: readonly Condition[]): Condition[] {
  return sorted(
    conditions.flatMap((condition): Condition[] => {
      if (condition.if === "model") {
        return tidyFacts([condition.not ? negated(condition.fact) : condition.fact]).map((fact) => ({
          if: "model",
          who: condition.who,
          fact,
        }));
      }
      if (condition.if !== "any")
        return [condition.if === "attack" || condition.if === "cause" ? condition : withoutNot(condition)];
      if (condition.not) return tidyConditions(condition.among.map(negated));
      const parts = condition.among.map((each) => tidyConditions([each]));
      const among = sorted(
        parts.map((each, index) => (each.length === 1 && each[0]) || (condition.among[index] as Condition)),
      );
      const [first] = among;
      const facts = among.flatMap((each) =>
        each.if === "model" && first?.if === "model" && each.who === first.who && !each.not ? [each.fact] : [],
      );
      return first?.if === "model" && facts.length === among.length
        ? tidyConditions([{ ...first, fact: { is: "any", among: facts } }])
        : [{ ...condition, among }];
    }),
  );
}

const tidyGroup = (group: Group): Group => ({ ...group, are: tidyFacts(group.are) });
const tidyWho = (who: Who | undefined): Who | undefined => (typeof who === "object" ? tidyGroup(who) : who);

function tidyDeed(deed: Deed): Deed {
  switch (deed.do) {
    case "test": {
      const failed = tidyDeeds(deed.failed ?? []);
      const isNamed = failed.some((each) => each.do === "status" && /^(?:shaken|panicked)$/.test(each.id));
      return {
        ...deed,
        passed: tidyDeeds(deed.passed ?? []),
        failed,
        usual: failed.length > 0 && !isNamed ? deed.usual : undefined,
      };
    }
    case "roll":
      return {
        ...deed,
        outcomes: deed.outcomes
          .map((each) => ({ ...each, effects: tidyDeeds(each.effects) }))
          .filter(({ effects }) => effects.length > 0),
      };
    case "if":
      return {
        ...deed,
        conditions: tidyConditions(deed.conditions),
        effects: tidyDeeds(deed.effects),
        otherwise: tidyDeeds(deed.otherwise ?? []),
      };
    case "either":
      return { ...deed, options: deed.options.map(tidyDeeds) };
    case "attack":
      return { ...deed, onHit: tidyDeeds(deed.onHit ?? []) };
    case "grant":
      return {
        ...deed,
        gives: deed.gives.map((clause) =>
          clause.when === "always" ? withKindOfRoll(tidyClause(clause) as StandingClause) : clause,
        ),
      };
    default:
      return deed;
  }
}

const isForEach = (deed: Deed): boolean => deed.do === "if" && typeof deed.who === "object";

/** Grants that follow each other, to one model for one time, are one grant. */
function tidyDeeds(deeds: readonly Deed[]): Deed[] {
  const tidy: Deed[] = [];
  for (const deed of deeds.map((each) => bare({ ...tidyDeed(each), who: tidyWho(each.who) } as Deed))) {
    const last = tidy.at(-1);
    if (deed.do === "grant" && last?.do === "grant" && isSame({ ...last, gives: [] }, { ...deed, gives: [] }))
      tidy[tidy.length - 1] = { ...last, gives: [...last.gives, ...deed.gives] };
    else if (
      typeof deed.who === "object" &&
      last &&
      isSame(last.who, deed.who) &&
      (isForEach(last) || /^(?:push|pull|move|cure|restore)$/.test(last.do))
    ) {
      // The first effect may take a model out of the group, so each member gets both in turn.
      const member = (each: Deed): Deed => bare({ ...each, who: "that" });
      tidy[tidy.length - 1] = bare({
        do: "if",
        who: deed.who,
        conditions: [],
        effects: [...(last.do === "if" ? last.effects : [member(last)]), member(deed)],
      });
    } else tidy.push(deed);
  }
  return tidy;
}

export function tidyClause(clause: Clause): Clause {
  if (clause.when === "always") {
    // This model's own attacks are all on enemies, and all that are made on it are by enemies.
    const isIdle = (each: Condition): boolean =>
      each.if === "model" &&
      /^(?:attacker|target)$/.test(each.who) &&
      each.fact.is === "enemy" &&
      !each.fact.not &&
      clause.effects.every(({ who }) => typeof who !== "object");
    return bare({
      ...clause,
      if: tidyConditions(clause.if ?? []).filter((each) => !isIdle(each)),
      effects: clause.effects.map((effect) => ({ ...effect, who: tidyWho(effect.who) })),
    });
  }
  const effects = tidyDeeds(clause.effects);
  const [first, second] = effects;
  if (first?.do === "if" && !first.who && !second && !first.otherwise && !mentions(first.conditions, "chosen")) {
    return tidyClause({ ...clause, if: [...(clause.if ?? []), ...first.conditions], effects: first.effects });
  }
  const choose = clause.choose && "model" in clause.choose ? { model: tidyGroup(clause.choose.model) } : clause.choose;
  const asksAnyway = !choose && first?.do === "move" && !second && !first.toward && !first.away;
  const conditions = tidyConditions(clause.if ?? []);
  const watched = conditions.filter((each) => clause.watches && each.if === "model" && each.who === "that");
  const watches =
    clause.watches &&
    tidyGroup({
      ...clause.watches,
      are: [...clause.watches.are, ...watched.flatMap((each) => (each.if === "model" ? [each.fact] : []))],
    });
  return bare({
    ...clause,
    may: asksAnyway ? undefined : clause.may,
    watches,
    if: conditions.filter((each) => !watched.includes(each)),
    choose,
    effects,
  });
}

/** Dice on attacks that must be melee are dice on melee attacks. */
export function withKindOfRoll(clause: StandingClause): StandingClause {
  const kind = clause.if?.find(
    (each) => each.if === "attack" && !each.not && (each.is === "melee" || each.is === "ranged"),
  );
  if (kind?.if !== "attack" || !clause.effects.every((effect) => "rolls" in effect && effect.rolls === "attack"))
    return clause;
  return bare({
    ...clause,
    if: clause.if?.filter((each) => each !== kind),
    effects: clause.effects.map((effect) => ({ ...effect, rolls: kind.is })),
  }) as StandingClause;
}
