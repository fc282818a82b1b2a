import type {
  Condition,
  Duration,
  Fact,
  Ignorable,
  Prohibition,
  Role,
  Rolls,
  Standing,
  StandingClause,
  Stat,
} from "../../core/description.ts";
import { conditionsText, groupText } from "./models.ts";
import {
  counted,
  dice,
  inches,
  isNegative,
  phrase,
  signed,
  size,
  thirdPerson,
  titled,
  untilText,
  type Voice,
} from "./words.ts";

const ROLLS: Readonly<Record<Rolls, string>> = {
  attack: "attack",
  melee: "melee attack",
  ranged: "ranged attack",
  morale: "Morale test",
  "forced-morale": "Morale test",
  terrain: "terrain test",
  tests: "Quality test",
  interact: "Interact test",
  befriend: "Befriend test",
  action: "Action",
  all: "roll",
};

const IGNORED: Readonly<Record<Ignorable, string>> = {
  cover: "Cover",
  difficult: "Difficult terrain",
  terrain: "Terrain Traits and Difficult terrain",
  heights: "the penalties for vertical movement",
  force: "enemy pushes and pulls",
  panic: "Panic",
  shaken: "Shaken results",
  "parting-blows": "parting blows",
  "melee-pressure": "Melee Pressure",
  obstacles: "fly over terrain and models",
  models: "pass through or over models",
  "run-up": "need no run-up to Charge",
  load: "be not hindered by what it carries",
};

const BANS: Readonly<Record<Prohibition, string>> = {
  move: "move",
  "free-move": "take free moves",
  "leave-contact": "leave base contact",
  charge: "Charge",
  attack: "attack",
  melee: "make melee attacks",
  ranged: "make ranged attacks",
  interact: "Interact",
  abilities: "use abilities",
  reactions: "use Reactive abilities",
  act: "take Actions",
  "ignore-shaken": "ignore Shaken results",
  approach: "move toward this model",
  consume: "consume Thyr crystals",
  "be-befriended": "be befriended",
  "be-targeted": "be targeted",
};

function change({ stat, amount, least }: Standing & { do: "modify" }): string {
  const by = signed(amount);
  const texts: Record<Stat, string> = {
    defense: `have ${by} Defense`,
    cover: `have ${by} Defense, counting as Cover,`,
    damage: `deal ${by} damage`,
    "damage-taken": `take ${size(amount)} ${isNegative(amount) ? "less" : "more"} damage`,
    successes: `cancel ${counted(size(amount), "Success", "Successes")}`,
    movement: `have ${counted(by, "inch", "inches")} of Movement${least ? `, to a minimum of ${inches(least)},` : ""}`,
    range: `have ${counted(by, "inch", "inches")} of range`,
    quality: `have ${by} Quality`,
    crystals: `carry ${counted(by, "Thyr crystal")}`,
  };
  return texts[stat];
}

/** The verb phrase of an effect, without the rolls that it is for. */
function verbOf(effect: Standing, voice: Voice): string {
  switch (effect.do) {
    case "dice":
      return `roll ${dice(effect.amount)}`;
    case "modify":
      return change(effect);
    case "reroll":
      return `re-roll ${typeof effect.dice === "number" ? counted(`${effect.dice}`, "failed die", "failed dice") : { failed: "all failed dice", ones: "all 1s", all: "all its dice" }[effect.dice]}`;
    case "discard":
      return `discard its ${effect.die} die`;
    case "pass":
    case "fail":
      return `automatically ${effect.do}`;
    case "ignore":
      return phrase(!/obstacles|load|models|run-up/.test(effect.what) && "ignore", IGNORED[effect.what]);
    case "lacks":
      return `get no use from ${voice.name(effect.ability)}`;
    case "cross":
      return `cross ${voice.name(effect.trait)} terrain as open ground`;
    case "trained": {
      const whom = effect.whom && groupText({ are: effect.whom.filter(({ is }) => is !== "same") }, "any", voice);
      return phrase("be trained to", effect.to === "melee" ? "fight in melee" : titled(effect.to), whom);
    }
    case "immune":
      return `be immune to ${voice.name(effect.to)}`;
    case "cannot":
      return `cannot ${BANS[effect.what]}`;
    case "has":
      return `have ${voice.name(effect.ability)}${effect.x === undefined ? "" : `(${size(effect.x)})`}`;
    default:
      return `strike every model within ${inches(effect.inches)} of its target`;
  }
}

const guards = (effect: Standing): boolean =>
  (effect.do === "modify" && /^(?:defense|cover|damage-taken|successes)$/.test(effect.stat)) ||
  (effect.do === "cannot" && effect.what === "be-targeted");

function apart(fact: Fact): string {
  const distance = inches((fact as Fact & { is: "within" }).inches);
  if (fact.is === "within") return fact.not ? `from more than ${distance} away` : `from within ${distance}`;
  return `from ${fact.not ? "less than" : "at least"} ${distance} away`;
}

/** What a standing effect is said of, and how. `holder` is set where the clause is given to a model for a time. */
export interface Telling {
  readonly voice: Voice;
  readonly holder?: string;
  readonly lasts?: Duration;
  readonly may?: boolean;
  /** Whose "may" it is, where that is not the model's. */
  readonly isYours?: boolean;
}

export function standingText(
  effect: Standing,
  clause: StandingClause,
  { voice, holder, lasts, may, isYours }: Telling,
): string {
  const { who = "self" } = effect;
  const own = holder ?? voice.role("self");
  const left = new Set(clause.if);
  const take = (fits: (condition: Condition) => boolean): Condition[] =>
    [...left].filter((each) => fits(each) && left.delete(each));
  const isTurned = who === "target" && effect.do === "modify" && effect.stat === "defense" && isNegative(effect.amount);
  const isGuard = guards(effect) && !isTurned;
  const rolls = "rolls" in effect ? effect.rolls : undefined;
  const isRoll = rolls !== undefined && !/^(?:attack|melee|ranged)$/.test(rolls);
  const hasAttack =
    !isRoll &&
    (rolls !== undefined ||
      guards(effect) ||
      /^(?:area|has|immune)$/.test(effect.do) ||
      JSON.stringify(effect).match(/"(?:damage|cover)"/) !== null);
  const kinds = hasAttack
    ? take((each) => each.if === "attack" && !each.not && /^(?:melee|ranged|charge)$/.test(each.is))
    : [];
  const far: Role =
    who === "attacker" ? "attacker" : who === "target" && !isTurned ? "target" : isGuard ? "attacker" : "target";
  const factsOf = (conditions: Condition[]): Fact[] =>
    conditions.flatMap((each) => (each.if === "model" ? [each.fact] : []));
  const isFar = (each: Condition): each is Condition & { if: "model" } =>
    hasAttack && each.if === "model" && each.who === far;
  const range = factsOf(
    take(
      (each) =>
        isFar(each) &&
        /^(?:within|beyond)$/.test(each.fact.is) &&
        (each.fact as { of?: Role }).of === (typeof who === "object" ? "that" : undefined),
    ),
  );
  const others = holder && (who === "self" || isTurned) ? factsOf(take(isFar)) : [];
  const noun = phrase(...kinds.map((each) => (each as { is: string }).is), ROLLS[rolls ?? "attack"]);
  const isBare =
    !rolls &&
    kinds.length + range.length === 0 &&
    !lasts?.next &&
    !(effect.do === "modify" && /^(?:damage-taken|successes)$/.test(effect.stat));
  const scope = phrase(
    lasts?.next ? `its next ${noun}` : rolls === "all" ? "all rolls" : `${noun}s`,
    rolls === "forced-morale" && "forced by an ability",
    ...range.map(apart),
  );
  const against = others.length > 0 && `against ${groupText({ are: others }, "", voice, true)}`;
  const verb = isTurned
    ? `ignore ${counted(size(effect.amount), "point")} of its target's Defense`
    : verbOf(effect, voice);
  const isPassing = effect.do === "pass" || effect.do === "fail";
  const link = isPassing
    ? ""
    : effect.do === "cannot"
      ? "by"
      : !isGuard
        ? "on"
        : /^(?:take|cancel)/.test(verb)
          ? "from"
          : "against";
  const determiner = clause.limit && !clause.limit.each ? "any" : "each";
  const subject =
    typeof who === "object" ? groupText(who, determiner, voice) : who === "target" && !isTurned ? "the target" : own;
  const modal = (text: string): string => (may || clause.may ? `may ${text}` : thirdPerson(text));
  const body =
    who === "attacker"
      ? phrase(`each ${noun} against ${own}`, ...range.map(apart), modal(verb))
      : phrase(
          isYours ? `you may have ${subject} ${verb}` : `${subject} ${modal(verb)}`,
          !isBare && phrase(link, scope),
          against,
        );
  const isItClear = (who === "self" || isTurned) && !against;
  const name = (role: Role): string => (role === "self" && (isItClear || holder) ? "it" : voice.role(role));
  const isInAttack = [...left].some(
    (each) => each.if !== "model" || each.who !== "self" || /^(?:moved|charged|attacked)$/.test(each.fact.is),
  );
  const conditions = conditionsText(holder || !isInAttack ? "while" : "if", [...left], voice, (role) =>
    role === "self" && left.size > 1 && !holder ? own : name(role),
  );
  return phrase(body, lasts && untilText(lasts), conditions).replace(/,$/, "");
}
