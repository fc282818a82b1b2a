import type {
  Amount,
  Clause,
  Condition,
  Deed,
  Description,
  Duration,
  Fact,
  Ground,
  Role,
  Standing,
  StandingClause,
  TriggeredClause,
  Who,
} from "./description.ts";

// A description can name what its moment does not have, such as an attacker at the end of a round. Played, that part
// would do nothing, and nobody would be told. So it is refused here.

/** What there is to speak of at one point in a clause. */
interface Setting {
  /** Whether there is an attack, and how far it has got. */
  readonly attack?: "declared" | "rolled" | "dealt" | undefined;
  readonly loss?: boolean;
  readonly that?: boolean;
  readonly chosen?: boolean;
  readonly clause?: TriggeredClause;
}

type Fault = string | false | undefined;

function first<Item>(items: readonly Item[] | undefined, check: (item: Item) => Fault): Fault {
  for (const item of items ?? []) {
    const fault = check(item);
    if (fault) return fault;
  }
  return undefined;
}

function isRolled(amount: Amount | "all" | undefined): boolean {
  return typeof amount === "object" && (amount.of === "d3" || amount.of === "d6");
}

function inCount(amount: Amount | "all" | undefined, mayBeNegative = false): Fault {
  const parts = typeof amount === "object" ? [isRolled(amount) ? amount.times : 0, amount.plus ?? 0] : [amount];
  if (parts.some((part) => typeof part === "number" && !Number.isInteger(part)))
    return "That has to be a whole number.";
  const size = typeof amount === "object" ? amount.times : amount;
  if (typeof size !== "number") return undefined;
  return Math.abs(size) > 100
    ? "No number may be above 100."
    : size < 0 && !mayBeNegative && "That cannot be less than 0.";
}

function inRole(role: Role | undefined, { attack, loss, that, chosen }: Setting): Fault {
  if (role === "that") return !that && "It is not clear which model is meant.";
  if (role === "chosen") return !chosen && "No model has been chosen.";
  const isThere = attack || loss || (role === "target" && chosen);
  return (role === "attacker" || role === "target") && !isThere && `There is no ${role} at that moment.`;
}

function inFact(fact: Fact, setting: Setting): Fault {
  if (fact.is === "any") return first(fact.among, (one) => inFact(one, setting));
  const { inches, atLeast, atMost, of } = fact as Partial<
    Record<"inches" | "atLeast" | "atMost", Amount> & { of: Role }
  >;
  if ([inches, atLeast, atMost].some(isRolled)) return "A condition cannot roll for a distance or a number.";
  return fact.is === "with" ? first(fact.are, (one) => inFact(one, { ...setting, that: true })) : inRole(of, setting);
}

function inWho(who: Who | undefined, setting: Setting): Fault {
  return typeof who === "object" ? first(who.are, (fact) => inFact(fact, setting)) : inRole(who, setting);
}

function inCondition(condition: Condition, setting: Setting): Fault {
  const { attack, loss } = setting;
  const noDice = attack === "declared" && "The attack's dice have not been rolled at that moment.";
  const noAttack = !attack && "There is no attack at that moment.";
  if ("atLeast" in condition || "atMost" in condition)
    if (isRolled(condition.atLeast) || isRolled(condition.atMost)) return "A condition cannot roll for a number.";
  switch (condition.if) {
    case "model":
      return inRole(condition.who, setting) || inFact(condition.fact, setting);
    case "attack":
      return noAttack || (/hit|six|critical/.test(condition.is) && noDice);
    case "margin":
      return noAttack || noDice;
    case "damage":
      return !loss && attack !== "dealt" && "The damage is not known at that moment.";
    case "cause":
      return !loss && noAttack;
    case "any":
      return first(condition.among, (one) => inCondition(one, setting));
    default:
      return undefined;
  }
}

function hasChance(condition: Condition): boolean {
  return condition.if === "d6" || (condition.if === "any" && condition.among.some(hasChance));
}

/** Whose side of an attack an effect is on, if it has to do with one. */
function sideOf(effect: Standing): "attacker" | "target" | "either" | undefined {
  if (effect.do === "immune" || effect.do === "has") return "either";
  if (effect.do === "cross" || effect.do === "trained" || effect.do === "lacks") return undefined;
  if (effect.do === "area") return "attacker";
  if ("rolls" in effect) return /attack|melee|ranged|action|all/.test(effect.rolls) ? "attacker" : undefined;
  const word = effect.do === "modify" ? effect.stat : `${effect.do} ${effect.what}`;
  if (/^(defense|cover|damage-taken|successes|cannot be-targeted)$/.test(word)) return "target";
  return /^(damage|quality|ignore (cover|melee-pressure)|cannot (attack|melee|ranged))$/.test(word)
    ? "attacker"
    : undefined;
}

/** Whether it is consulted while a player only thinks of an action, so that it can neither roll nor be used up. */
function isForPlanning(effect: Standing): boolean {
  if (effect.do === "modify") return /movement|range|crystals/.test(effect.stat);
  return (
    /cannot|immune|has|cross|trained|lacks/.test(effect.do) ||
    (effect.do === "ignore" && /difficult|terrain|heights|obstacles|load|models/.test(effect.what))
  );
}

function inStanding(effect: Standing, clause: StandingClause, isLimited: boolean, lasts: Duration | undefined): Fault {
  const { who = "self" } = effect;
  const side = sideOf(effect);
  const isAfterDice = effect.do === "modify" && /damage|successes/.test(effect.stat);
  const setting: Setting = { attack: side && (isAfterDice ? "rolled" : "declared"), that: who !== "self" };
  const amount = "amount" in effect ? effect.amount : undefined;
  if (who === "that" || who === "chosen") return "It is not clear which model is meant.";
  if ((who === "attacker" || who === "target") && side !== who && side !== "either")
    return `Say when the ${who} gets that, and for how long.`;
  if (effect.do === "lacks" && (who !== "self" || clause.if?.length))
    return "Only this model can go without an ability, and on no condition.";
  if (effect.do === "cannot" && effect.what === "approach" && !lasts)
    return "Say when that begins, and how long it lasts.";
  if (isForPlanning(effect)) {
    if (
      isLimited ||
      clause.limit ||
      clause.if?.some(hasChance) ||
      isRolled(amount) ||
      (clause.may && effect.do === "cannot")
    )
      return "That always holds or never does. To limit it or roll for it, say when it begins and how long it lasts.";
  }
  if (effect.do === "modify" && effect.stat === "quality" && !lasts && who === "self" && !clause.if?.length)
    return "Quality that a model always has belongs on its card.";
  if (
    effect.do === "has" &&
    typeof effect.x === "object" &&
    (effect.x.of !== "x" || effect.x.times !== 1 || effect.x.plus)
  )
    return "An ability's X has to be a number, or X.";
  const isOfRoll = "rolls" in effect && !(lasts?.next === "roll" && /pass|fail/.test(effect.do));
  const isOwn = side === "target" ? who === "target" : who === "self";
  if (lasts?.next && !(/morale|roll/.test(lasts.next) ? isOfRoll && isOwn : isOwn))
    return "That has no bearing on the model's own next roll or Action.";
  const isDistance = effect.do === "modify" && /movement|range/.test(effect.stat);
  return (
    (!isDistance && inCount(amount, true)) ||
    (effect.do === "reroll" && typeof effect.dice === "number" && inCount(effect.dice)) ||
    inWho(typeof who === "object" ? who : undefined, setting) ||
    first(clause.if, (condition) => inCondition(condition, setting))
  );
}

function inGround(ground: Ground, { clause }: Setting): Fault {
  if (ground === "chosen") return !(clause?.choose && "terrain" in clause.choose) && "No terrain has been chosen.";
  return ground === "passed" && !/moves|enters/.test(clause?.when ?? "") && "The model is not moving at that moment.";
}

function inStatus({ id, lasts }: Extract<Deed, { do: "status" }>): Fault {
  if (id === "displaced") return "Only a push or a pull does that.";
  const isUsual = !lasts || (lasts.until === "next-activation" && !lasts.next && id !== "hidden");
  return /^(shaken|panicked|poisoned|hidden)$/.test(id) && !isUsual && "That state lasts as its own rule says.";
}

const NEEDS_MOMENT: Partial<Record<Deed["do"], readonly [moment: string, fault: string]>> = {
  prevent: ["would-take-damage", "Damage can be prevented only when a model would take it."],
  worsen: ["would-take-damage", "Damage can be added to only when a model would take it."],
  survive: ["would-be-destroyed", "A model can hold on only when it would be destroyed."],
  intercept: ["targeted", "An attack can be taken for another model only when that model is targeted."],
  "take-cover": ["targeted", "Cover for one attack can be taken only when the model is targeted."],
};

function inDeeds(deeds: readonly Deed[] | undefined, setting: Setting): Fault {
  return first(
    deeds,
    (deed) =>
      inWho(deed.who, setting) || inDeed(deed, typeof deed.who === "object" ? { ...setting, that: true } : setting),
  );
}

function inDeed(deed: Deed, setting: Setting): Fault {
  const { when = "", watches } = setting.clause ?? {};
  const isOnSelf = (deed.who ?? "self") === "self";
  const [moment = when, fault] = NEEDS_MOMENT[deed.do] ?? [];
  if (moment !== when || (deed.do === "intercept" && !watches)) return fault;
  const needsSelf =
    deed.do === "attack" || (isOnSelf && /^(damage|restore|destroy|test|status|cure|grant|move)$/.test(deed.do));
  if (when === "destroyed" && !watches && needsSelf) return "The model has left play by then.";
  if ("lasts" in deed && deed.lasts?.until === "attack" && (!setting.attack || when.startsWith("after")))
    return "There is no attack under way at that moment.";
  switch (deed.do) {
    case "restore":
      return when === "would-be-destroyed" && isOnSelf !== !!watches
        ? "Say at what Quality it stays."
        : inCount(deed.amount);
    case "damage":
    case "worsen":
      return inCount(deed.amount);
    case "spend":
      return (
        (!isOnSelf || !setting.clause?.effects.includes(deed) || when !== "action") &&
        "A model pays only for an Action of its own."
      );
    case "gain-action":
    case "reveal":
      return !isOnSelf && "Only this model can do that.";
    case "prevent":
      return inCount(deed.amount) || inCount(deed.save?.dice);
    case "survive":
      return inCount(deed.quality) || (deed.quality < 1 && "A model at Quality 0 is destroyed.");
    case "test":
      return (
        inCount(deed.dice, true) ||
        inDeeds([...(deed.passed ?? []), ...(deed.failed ?? [])], { ...setting, that: true })
      );
    case "roll":
      return first(deed.outcomes, ({ effects }) => inDeeds(effects, setting));
    case "status":
      return inStatus(deed);
    case "cure":
      return deed.ids.includes("displaced") && "That ends only when the model activates.";
    case "grant":
      return first(deed.gives, (clause) => inClause(clause, false, deed.lasts));
    case "move":
      return first(
        [deed.toward, deed.away],
        (role) => role !== "cover" && role !== "nearest-enemy" && inRole(role, setting),
      );
    case "push":
    case "pull":
      return isOnSelf && "A model cannot be pushed or pulled by itself.";
    case "attack": {
      const hit: Setting = { attack: "dealt", that: true, chosen: true, clause: { when: "hits", effects: [] } };
      return (
        (isOnSelf && "It does not say whom the model attacks.") || inCount(deed.dice, true) || inDeeds(deed.onHit, hit)
      );
    }
    case "add-trait":
      return inGround(deed.to, setting);
    case "remove-trait":
      return inGround(deed.from, setting);
    case "collapse":
      return inGround(deed.ground, setting);
    case "score":
      return inCount(deed.points, true);
    case "either":
      return inDeeds(deed.options.flat(), setting);
    case "if":
      return (
        first(deed.conditions, (condition) => inCondition(condition, setting)) ||
        inDeeds([...deed.effects, ...(deed.otherwise ?? [])], setting)
      );
    default:
      return undefined;
  }
}

function settingOf(clause: TriggeredClause): Setting {
  const { when, watches } = clause;
  const loss = /damage|destroy/.test(when);
  const isDeclared = /^(attacks|charges|targeted)$/.test(when);
  const attack = isDeclared ? "declared" : loss || /hit|miss|after-/.test(when) ? "dealt" : undefined;
  return { attack, loss, that: !!watches || when === "engaged" || when === "destroys", clause };
}

function inClause(clause: Clause, isLimited: boolean, lasts?: Duration): Fault {
  if (clause.when === "always") return first(clause.effects, (effect) => inStanding(effect, clause, isLimited, lasts));
  const { when, watches, choose, effects } = clause;
  if (effects.length === 0) return "It does not say what happens.";
  if (lasts && (when === "action" || when === "game-start")) return "That cannot be given for a time.";
  if (lasts?.next && (watches || /morale|roll/.test(lasts.next) || !/^(hits|misses|deals-damage|destroys)$/.test(when)))
    return "That has no bearing on the model's own next roll or Action.";
  if (when === "action" && watches) return "Only the model itself can take its Action.";
  const before = settingOf(clause);
  const opensWithAttack = when === "action" && effects[0]?.do === "attack" && typeof effects[0].who === "string";
  const chosen = choose ? "model" in choose : opensWithAttack;
  const after = { ...before, chosen, that: before.that || chosen };
  return (
    inWho(watches, before) ||
    (choose && "model" in choose && inWho(choose.model, before)) ||
    (choose && "terrain" in choose && isRolled(choose.terrain.within) && "A range cannot be rolled for.") ||
    first(clause.if, (condition) => inCondition(condition, when === "action" ? after : before)) ||
    inDeeds(effects, after)
  );
}

/** Why the engine cannot play a description, in an editor's words, if it cannot. */
export function whyUnplayable(
  { clauses, limit }: Description,
  _kind?: "ability" | "trait" | "unit-type",
): string | undefined {
  if (clauses.length === 0) return "It says nothing that the model does.";
  if (clauses.filter(({ when }) => when === "action").length > 1)
    return "An ability can be only one Action. Offer its effects as a choice.";
  return first(clauses, (clause) => inClause(clause, limit !== undefined)) || undefined;
}
