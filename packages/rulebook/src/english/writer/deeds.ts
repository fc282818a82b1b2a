import type {
  Bounds,
  Clause,
  Condition,
  Deed,
  Duration,
  Fact,
  Ground,
  Standing,
  StandingClause,
  TriggeredClause,
  Who,
} from "../../core/description.ts";
import { conditionsText, groupText } from "./models.ts";
import { standingText } from "./standing.ts";
import { triggerText } from "./triggers.ts";
import {
  bounds,
  capitalized,
  counted,
  dice,
  inches,
  limitText,
  phrase,
  size,
  thirdPerson,
  titled,
  untilText,
  type Voice,
} from "./words.ts";

const PRICES = {
  crystal: "spend a Thyr crystal",
  cache: "consume an adjacent Thyr crystal",
  "spare-parts": "spend 1 Spare Parts",
};

function groundText(ground: Ground, voice: Voice): string {
  if (typeof ground === "object") return `all terrain within ${inches(ground.within)}`;
  return ground === "chosen"
    ? "that terrain"
    : `the terrain that ${voice.role("self")} ${ground === "passed" ? "moved through" : "stands in"}`;
}

const whoText = (who: Who | undefined, voice: Voice): string =>
  typeof who === "object" ? groupText(who, "each", voice) : voice.role(who ?? "self");

function moveText({ inches: length, toward, away, clearOfEnemies }: Deed & { do: "move" }, voice: Voice): string {
  const far =
    typeof length === "object" && length.of === "movement"
      ? `${length.times < 1 ? "half " : ""}its Movement`
      : inches(length);
  const goal =
    toward &&
    (toward === "cover" ? "the nearest Cover" : toward === "nearest-enemy" ? "the nearest enemy" : voice.role(toward));
  return phrase(
    "move",
    !toward && !away && "up to",
    far,
    goal && `toward ${goal}`,
    away && `away from ${voice.role(away)}`,
    clearOfEnemies && "without ending in base contact with an enemy",
  );
}

/** The verb phrase of a deed that one model does or suffers. */
function verbOf(deed: Deed, voice: Voice): string {
  switch (deed.do) {
    case "damage":
      return `take ${size(deed.amount)} ${deed.followUp ? "follow-up" : "automatic"} damage`;
    case "restore":
      return `regain ${size(deed.amount)} Quality`;
    case "destroy":
      return "be destroyed";
    case "prevent":
      if (deed.save)
        return `roll ${counted(`${deed.save.dice}`, "die", "dice")} for each point of damage, and each ${deed.save.atLeast}+ prevents ${size(deed.amount === "all" ? 1 : deed.amount)} damage`;
      return `prevent ${deed.amount === "all" ? "all" : size(deed.amount)} of the damage`;
    case "worsen":
      return `take ${size(deed.amount)} further damage from that source`;
    case "crash":
      return "crash";
    case "drop":
      return "drop what it carries";
    case "gain-action":
      return "take a further Action";
    case "spend":
      return PRICES[deed.what];
    case "reveal":
      return phrase(
        `reveal ${deed.one ? "one" : "every"} Hidden enemy`,
        deed.within !== undefined && `within ${inches(deed.within)}`,
      );
    case "survive":
      return `stay at ${deed.quality} Quality`;
    case "intercept":
      return "become the target instead";
    case "take-cover":
      return "gain Cover for this attack";
    case "test":
      return phrase(`take a ${titled(deed.of)} test`, deed.dice !== undefined && `at ${dice(deed.dice)}`);
    case "status":
      return phrase(`become ${titled(deed.id)}`, deed.lasts && untilText(deed.lasts));
    case "cure":
      return `recover from being ${deed.ids.map(titled).join(deed.one ? " or " : " and ")}`;
    case "move":
      return moveText(deed, voice);
    default:
      return deed.do === "push" || deed.do === "pull"
        ? `be ${deed.do}ed ${inches(deed.inches)} ${deed.do === "push" ? "away from" : "toward"} ${voice.role("self")}`
        : "";
  }
}

/** The clause of a grant that is used up the next time that its moment comes, and that moment. */
function nextTimeOf({
  gives: [clause, second],
  stacks,
  most,
  status,
}: Deed & { do: "grant" }): { clause: Clause; when: TriggeredClause["when"] } | undefined {
  if (
    !clause ||
    second ||
    !stacks ||
    most ||
    status ||
    clause.may ||
    clause.limit?.times !== 1 ||
    clause.limit.per !== "game"
  )
    return undefined;
  if (clause.when !== "always")
    return clause.watches || clause.when.startsWith("after") ? undefined : { clause, when: clause.when };
  const changes = (stat: string): boolean =>
    clause.effects.every((each) => each.do === "modify" && each.stat === stat && !each.who);
  return changes("damage")
    ? { clause, when: "hits" }
    : changes("damage-taken")
      ? { clause, when: "is-hit" }
      : undefined;
}

/** An aura that a model has for a time. Its "while" tells it from a bonus for those who are near when it is given. */
function auraText(effect: Standing, clause: StandingClause, lasts: Duration, voice: Voice): string | undefined {
  const { who } = effect;
  if (typeof who !== "object" || !who.are.some(({ is }) => /^(?:within|beyond|adjacent|in-sight|engaged)$/.test(is)))
    return undefined;
  const isKind = ({ is }: Fact): boolean => /^(?:friend|enemy|type|flag)$/.test(is);
  const rest = who.are.filter((fact) => !isKind(fact)).map((fact): Condition => ({ if: "model", who: "that", fact }));
  const body = standingText({ ...effect, who: { ...who, are: who.are.filter(isKind) } }, clause, { voice, lasts });
  return `${body} ${conditionsText("while", rest, voice, () => "it")}`;
}

function grantText(deed: Deed & { do: "grant" }, voice: Voice, may: boolean): string {
  const holder = whoText(deed.who, voice);
  const isOwn = (deed.who ?? "self") === "self";
  const inner: Voice = isOwn
    ? voice
    : { ...voice, role: (role) => (role === "self" ? "that model" : voice.role(role)) };
  const once = nextTimeOf(deed);
  if (once) {
    const effects =
      once.clause.when === "always"
        ? once.clause.effects
            .map((each) => standingText(each, { when: "always", effects: [] }, { voice: inner }))
            .join(", and ")
        : sequence(once.clause.effects, inner, false).join(" ").replace(/\.$/, "").replaceAll(". Then ", ", then ");
    const trigger = triggerText({ when: once.when, if: once.clause.if, effects: [] }, inner, holder, true);
    return `${phrase(trigger, deed.lasts.until && untilText(deed.lasts))}, ${effects}`;
  }
  const told = deed.gives.map((clause: Clause, index) => {
    if (clause.when === "always") {
      return clause.effects
        .map(
          (effect) =>
            (isOwn && auraText(effect, clause, deed.lasts, voice)) ||
            standingText(effect, clause, {
              voice,
              holder,
              lasts: deed.lasts,
              may: may && isOwn && index === 0,
              isYours: may && !isOwn && index === 0,
            }),
        )
        .join(", then ");
    }
    const isLater =
      !clause.watches &&
      (deed.lasts.until === "round"
        ? clause.when === "round-end"
        : deed.lasts.until === "during-next-activation" && /^activation/.test(clause.when));
    const effects = (each: Voice): string =>
      sequence(clause.effects, each, clause.may === true)
        .join(" ")
        .replace(/\.$/, "");
    if (!isLater)
      return `${untilText(deed.lasts)}, ${clause.limit ? `${limitText(clause.limit)}, ` : ""}${triggerText(clause, inner, holder)}, ${effects(inner)}`;
    const when =
      clause.when === "round-end"
        ? "end of the round"
        : `${clause.when === "activation-end" ? "end" : "start"} of its next activation`;
    return `${effects({ ...voice, role: (role) => (role === "self" ? holder : voice.role(role)) })} at the ${when}${clause.if ? ` ${conditionsText("if", clause.if, voice, () => "it")}` : ""}`;
  });
  return `${deed.status ? `${holder} is ${titled(deed.status)}: ` : ""}${told.join(", then ")}`;
}

/** Whether some options are one push, pull or straight move at each whole number of inches, down to none. */
function isUpTo(options: readonly (readonly Deed[])[]): options is readonly [readonly [Deed]] {
  const first = options[0]?.[0];
  const isStraight = first?.do === "move" ? first.toward || first.away : first?.do === "push" || first?.do === "pull";
  if (!isStraight) return false;
  return options.every((option, index) => {
    const left = options.length - 1 - index;
    return JSON.stringify(option) === JSON.stringify(left > 0 ? [{ ...first, inches: left }] : []);
  });
}

/** One deed, as far as its first full stop. */
function deedText(deed: Deed, voice: Voice, may: boolean): string {
  const yours = (text: string): string => (may ? `you may ${text}` : text);
  const self = (verb: string): string => `${voice.role("self")} ${may ? `may ${verb}` : thirdPerson(verb)}`;
  switch (deed.do) {
    case "grant":
      return grantText(deed, voice, may);
    case "roll":
      return yours(
        phrase("roll a d6", deed.who && `for ${whoText(deed.who, voice)}`) +
          (deed.anew ? ", again for an ability that it already has" : ""),
      );
    case "attack":
      return self(
        phrase(
          `make a ${deed.kind} attack against ${whoText(deed.who, voice)}`,
          deed.dice !== undefined && `at ${dice(deed.dice)}`,
        ),
      );
    case "add-trait":
      return phrase(
        yours(`make ${groundText(deed.to, voice)} ${voice.name(deed.trait)}`),
        deed.until && untilText(deed),
      );
    case "remove-trait":
      return yours(
        `remove ${deed.traits?.map(voice.name).join(" and ") ?? "one Terrain Trait"} from ${groundText(deed.from, voice)}`,
      );
    case "collapse":
      return yours(`bring down ${groundText(deed.ground, voice)}`);
    case "score":
      return `${deed.side === "own" ? "your side" : "your opponent"} ${deed.points < 0 ? "loses" : "scores"} ${counted(size(deed.points), "Victory Point")}`;
    case "either":
      if (isUpTo(deed.options))
        return deedText(deed.options[0][0], voice, may).replace(
          /(?<=(?:ed|moves?) )([\d]+) (?=inch)/,
          "up to $1 whole ",
        );
      return `${yours("choose one")}:${deed.options.map((option) => `\n- ${option.map((each) => deedText(each, voice, false)).join(", then ")}`).join("")}\n`;
    case "if":
      if (deed.who)
        return branch(
          deed.effects.map((each) => ({ ...each, who: deed.who })),
          voice,
          may,
        );
      return `${conditionsText("if", deed.conditions, voice)}, ${branch(deed.effects, voice, may)}`;
    default: {
      const verb = verbOf(deed, voice);
      const who = whoText(deed.who, voice);
      if (deed.do === "move" && !deed.toward && !deed.away) return `${who} may ${verb}`;
      return may && deed.who ? `you may have ${who} ${verb}` : `${who} ${may ? `may ${verb}` : thirdPerson(verb)}`;
    }
  }
}

/** The sentences that say what follows from a deed. */
function outcomes(deed: Deed, voice: Voice): string[] {
  const then = (lead: string, effects: readonly Deed[] | undefined, each = voice): string[] =>
    effects?.length ? [`${lead}, ${branch(effects, each, false)}.`] : [];
  const tested: Voice = { ...voice, role: (role) => (role === "that" ? "that model" : voice.role(role)) };
  const faces = (each: Bounds): string =>
    each.atMost === undefined ? `${size(each.atLeast ?? 1)}${each.atLeast === 6 ? "" : "+"}` : bounds(each);
  if (deed.do === "roll")
    return deed.outcomes.flatMap((each) => then(`On a ${faces(each)}`, each.effects, deed.who ? tested : voice));
  if (deed.do === "if") return then("Otherwise", deed.otherwise);
  if (deed.do === "attack")
    return then("On a hit", deed.onHit, {
      ...voice,
      role: (role) => (role === "target" ? "the target" : voice.role(role)),
    });
  if (deed.do !== "test") return [];
  const isReplaced =
    deed.of === "morale" && !deed.usual && !/"(?:shaken|panicked)"/.test(JSON.stringify(deed.failed ?? []));
  return [
    ...then("If the test is passed", deed.passed, tested),
    ...then(
      isReplaced ? "If the test is failed, instead of the usual result" : "If the test is failed",
      deed.failed,
      tested,
    ),
  ];
}

/** Deeds that all hang on one condition, in one sentence but for what follows from the last. */
function branch(deeds: readonly Deed[], voice: Voice, may: boolean): string {
  const after = deeds.flatMap((deed) => outcomes(deed, voice));
  return [
    deeds.map((deed, index) => deedText(deed, voice, may && index === 0)).join(", then "),
    ...after.map((text) => text.slice(0, -1)),
  ].join(". ");
}

function sequence(deeds: readonly Deed[], voice: Voice, may: boolean, opening = ""): string[] {
  const sentences: string[] = [];
  let lead = opening;
  for (const [index, deed] of deeds.entries()) {
    const after = outcomes(deed, voice);
    sentences.push(`${lead}${deedText(deed, voice, may && index === 0)}.`.replace("\n.", "\n"), ...after);
    if (deed.do === "grant" && deed.stacks && !nextTimeOf(deed))
      sentences.push(deed.most ? `This stacks up to ${deed.most} times.` : "This stacks.");
    lead =
      after.length > 0 ||
      (deed.do === "if" && !deed.who) ||
      (deed.do === "move" && index === 0 && !may && !deed.toward && !deed.away)
        ? "Either way, "
        : may && index === 0
          ? "If it does, "
          : "Then ";
  }
  return sentences;
}

export function triggeredText(clause: TriggeredClause, voice: Voice): string {
  const { choose, effects } = clause;
  const { within, trait, area } = (choose && "terrain" in choose && choose.terrain) || {};
  const chosen =
    choose &&
    ("model" in choose
      ? groupText(choose.model, "one", voice)
      : phrase(
          "one",
          trait && voice.name(trait),
          area ? "terrain piece or point" : "terrain piece",
          within !== undefined && (within === 0 ? `adjacent to ${voice.role("self")}` : `within ${inches(within)}`),
        ));
  const opening = `${clause.limit ? `${limitText(clause.limit)}, ` : ""}${triggerText(clause, voice)}, `;
  const sentences = chosen
    ? [`${opening}${clause.may ? "you may " : ""}choose ${chosen}.`, ...sequence(effects, voice, false, "Then ")]
    : sequence(effects, voice, clause.may === true, opening);
  return capitalized(sentences.join(" ").trim());
}
