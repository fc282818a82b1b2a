import type { Condition, Deed, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { isTrigger, type LooseStanding, only, type Verb } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { deedOf, groundDeed, pickGround } from "./deeds.ts";
import { conditionsOf, groupOf, mentions, narrowed } from "./facts.ts";
import { type Frame, isAt, limitTo } from "./frame.ts";
import { addStanding, isChosenLater, lastsOf } from "./lasting.ts";
import { isGroup, mention, pointedAt, sideOf } from "./scene.ts";
import { stanceOf } from "./standing.ts";
import { affected, pick, type Thread } from "./subjects.ts";

/** A "may" is asked once, before anything else happens. A move asks for itself. */
function noteChoice(item: Item, who: Who | undefined, frame: Frame, thread: Thread): void {
  const { verb, object, isAllowed } = item.does;
  // "It may move and gains +1 die": the second verb is outside the "may".
  if (
    thread.may &&
    frame.may &&
    !item.may &&
    item.joint === "and" &&
    (item.subject || /[^s]s$/.test(item.words[0]?.word ?? ""))
  ) {
    const [first] = frame.effects;
    frame.may =
      first?.do === "move" && !first.toward && !first.away
        ? undefined
        : stop(item, 'It is not clear whether the "may" covers this too. Put this first, or begin with "If it does".');
  }
  if (isChosenLater(item, frame)) return;
  thread.may ||= item.may;
  if (!item.may || isAllowed) return;
  const isFirst =
    frame.effects.length === 0 ||
    (frame.effects.length === 1 && frame.branch === "condition" && frame.into.length === 0);
  const isFreeMove = verb.kind === "move" && !verb.toward && !verb.away;
  if (who && !object && !item.isYours && verb.kind !== "attack" && !isFreeMove && sideOf(who, frame.scene) === "enemy")
    stop(item, "A choice is made by this model's player.");
  if (isAt(frame, "always") ? frame.standings.length > 0 && !frame.may : !isFirst && !isFreeMove)
    stop(item, 'A "may" covers all that follows its trigger. Give this effect its own sentence, with its own "when".');
  if (isFirst && !isAt(frame, "action")) frame.may = true;
}

/** Where Quality that is lowered for no stated time cannot be for a roll in hand, so that it is lost. */
const AFTER_THE_DICE = ["hits", "deals-damage", "is-hit", "destroyed", "round-end", "activation-end"] as const;

/** "Loses 1 Quality until…" lowers Quality, and "gains Cover" is for the shot in hand. */
function verbOf(item: Item, frame: Frame): Verb {
  const { verb, isQualityLoss, isCover } = item.does;
  const lasts = lastsOf(item);
  if (isCover && isAt(frame, "targeted") && (!lasts || lasts.lasts.until === "attack"))
    return { kind: "deed", effect: { do: "take-cover" } };
  // "An extra d6" is one more die. Only "+D6 dice" is a number of them that is rolled for.
  const { amount: bonus } = verb.kind === "standing" && verb.effect.do === "dice" ? verb.effect : {};
  if (
    verb.kind === "standing" &&
    typeof bonus === "object" &&
    bonus.of === "d6" &&
    !item.words.some(({ word }) => /^di(?:e|ce)$/.test(word))
  )
    return bonus.plus
      ? stop(item, "Say how many dice are added.")
      : { ...verb, effect: { ...verb.effect, amount: bonus.times } };
  const isOfRolls = [...item.before, ...item.after].some(({ part }) => part === "scope");
  if (verb.kind === "standing" && verb.effect.stat === "quality" && isOfRolls)
    return { kind: "standing", effect: { do: "dice", amount: verb.effect.amount } };
  // Once damage has been dealt and tested for, "1 more damage" is damage of its own.
  if (
    verb.kind === "standing" &&
    verb.effect.stat === "damage-taken" &&
    !lasts &&
    !isOfRolls &&
    frame.into === frame.forks.test?.failed &&
    isAt(frame, "deals-damage")
  ) {
    const { amount = 0 } = verb.effect;
    if ((typeof amount === "number" ? amount : amount.times) > 0)
      return { kind: "deed", effect: { do: "damage", amount } };
  }
  const isLowered = item.words.some(({ word }) => /^(?:reduce[sd]?|lower(?:s|ed)|drops|falls)$/.test(word));
  if (
    verb.kind === "standing" &&
    verb.effect.stat === "quality" &&
    isLowered &&
    !lasts &&
    isAt(frame, ...AFTER_THE_DICE)
  ) {
    const { amount } = verb.effect;
    if (typeof amount === "number" && amount < 0) return { kind: "deed", effect: { do: "damage", amount: -amount } };
  }
  if (
    !isQualityLoss ||
    !lasts ||
    verb.kind !== "deed" ||
    verb.effect.do !== "damage" ||
    typeof verb.effect.amount !== "number"
  )
    return verb;
  return { kind: "standing", effect: { do: "modify", stat: "quality", amount: -verb.effect.amount } };
}

function branchFor(conditions: readonly Condition[], key: object | undefined, frame: Frame, thread: Thread): Deed[] {
  if (conditions.length === 0 || !key) return frame.into;
  const known = thread.branches.get(key);
  if (known) return known;
  const [effects, otherwise]: [Deed[], Deed[]] = [[], []];
  frame.into.push({ do: "if", conditions, effects, otherwise });
  frame.forks.otherwise = () => otherwise;
  thread.branches.set(key, effects);
  return effects;
}

function addUnaimed(item: Item, verb: Verb, frame: Frame, thread: Thread): boolean {
  const { object } = item.does;
  if (!/^(?:choose|roll|nothing|save|saved|ground)$/.test(verb.kind)) return false;
  const modifiers = [...item.before, ...item.after];
  const stray = modifiers.find((each) => each.part === "scope" || (each.part === "lasts" && verb.kind !== "ground"));
  if (stray) stop(stray, "This does not go with that effect.");
  const isGround = verb.kind === "ground" && !object;
  if (item.subject && !isGround && pointedAt(item.subject, frame.scene, "acts") !== "self" && verb.kind !== "roll")
    stop(item.subject, "Only this model can do that.");
  noteChoice(item, undefined, frame, thread);
  const whens = only(modifiers, "when").filter((when) => !isTrigger(when));
  if (whens[0] && verb.kind !== "ground") stop(whens[0], "Put this condition at the start of the sentence.");
  const into = branchFor(
    whens.flatMap((when) => conditionsOf(when, frame.scene)),
    whens[0],
    frame,
    thread,
  );
  if (verb.kind === "ground") {
    thread.ground = object ?? item.subject ?? thread.ground;
    into.push(groundDeed(item, verb, thread.ground, frame));
    if (thread.ground?.ref === "ground" && thread.ground.which === "one") thread.ground = undefined;
  } else if (verb.kind === "choose" && object?.ref === "ground") {
    if (object.which !== "one") stop(object, "Only one piece of terrain can be chosen.");
    pickGround(object, frame);
  } else if (verb.kind === "choose" && object?.ref === "models") {
    mention(frame.scene, pick(object, frame));
    thread.subject = undefined;
  } else if (verb.kind === "roll") {
    frame.forks.roll = { outcomes: [], said: item };
    const who = object?.ref === "models" ? groupOf(object, frame.scene) : undefined;
    into.push({ do: "roll", who, outcomes: frame.forks.roll.outcomes, anew: verb.anew });
    if (who && frame.scene.cast.has("that")) stop(item, "It is not clear which model the roll is about.");
    if (who) mention(frame.scene, "that");
    if (who) frame.scene.cast.set("that", sideOf(who, frame.scene));
  } else if (verb.kind === "save") frame.forks.save = { words: item.words, dice: verb.dice };
  else if (verb.kind === "saved") {
    const { dice } = frame.forks.save ?? stop(item, "It does not say what is rolled.");
    into.push({ do: "prevent", who: frame.scene.target, amount: verb.amount, save: { dice, atLeast: verb.atLeast } });
    frame.forks.save = undefined;
  }
  return true;
}

/** A re-roll is taken only where it helps, which is not what one that is forced on a model means. */
function refuseForcedReroll(item: Item, verb: Verb): void {
  if (!item.must || verb.kind !== "standing" || verb.effect.do !== "reroll") return;
  const isOfFailures =
    mentions(verb.effect, "failed", "ones") ||
    [item, ...item.after].some(({ words }) => words.some(({ word }) => word === "failed"));
  if (!isOfFailures) stop(item, 'A re-roll is taken only where it helps. Say "may", or "failed".');
}

/** Adds one effect to a frame. */
export function addItem(item: Item, frame: Frame, thread: Thread): void {
  if (frame.waitsOn) stop(item, 'It is not clear whether this happens now or "the next time". Put it first.');
  const verb = verbOf(item, frame);
  const modifiers = [...item.before, ...item.after];
  const { last } = thread;
  thread.last = item;
  if (item.does.needsGain && !(last?.does.isGain || last?.does.needsGain || last?.does.isBare || item.joint === "item"))
    stop(item, "These words are not understood.");
  if (item.joint === "to" && !(thread.may || isAt(frame, "action") || last?.does.verb.kind === "choose"))
    stop(item, 'Say "may" where one thing is paid for another.');
  const lasts = isAt(frame, "round-end") ? lastsOf(item) : undefined;
  if (lasts?.lasts.until === "round" && lasts.words[0]?.word === "for")
    stop(lasts, 'The round is over by then. Say "until the end of the next round".');
  for (const said of only(modifiers, "limit")) limitTo(frame, said.limit, said);
  if (addUnaimed(item, verb, frame, thread)) return;
  const named = affected(item, frame, thread);
  noteChoice(item, named, frame, thread);
  refuseForcedReroll(item, verb);
  const { scene } = frame;
  const against = only(modifiers, "scope").some(
    ({ other, attack }) =>
      (other ?? attack?.on ?? attack?.by)?.ref === "models" || other?.ref === "target" || other?.ref === "attacker",
  );
  const stance = verb.kind === "standing" ? stanceOf(verb.effect) : undefined;
  const before = { last: scene.last, other: scene.other };
  mention(
    scene,
    item.does.object && item.subject ? "self" : named,
    item.does.object ? named : against ? (stance === "target" ? "attacker" : "target") : undefined,
  );
  const whens = only(modifiers, "when").filter((when) => !isTrigger(when));
  if (item.subject)
    thread.isMany = item.subject.ref === "anyone" || ("plural" in item.subject && item.subject.plural === true);
  const isMany = item.does.object ? "plural" in item.does.object && item.does.object.plural : thread.isMany;
  scene.many = isMany && named !== "self" ? named : undefined;
  const asked = whens.map((when) => ({ when, conditions: conditionsOf(when, scene) }));
  const isOngoing = ({ when, conditions }: (typeof asked)[number]): boolean =>
    verb.kind === "standing" &&
    (isAt(frame, "always") ||
      (lastsOf(item) ? when.word === "while" || (!scene.attacker && mentions(conditions, "attack")) : false));
  const { who, conditions } = narrowed(
    named,
    asked.filter((each) => !isOngoing(each) || isAt(frame, "always")).flatMap((each) => each.conditions),
    item,
  );
  if (isGroup(who) && scene.isPlural) {
    const limit = only(modifiers, "limit")[0];
    if (limit?.isFirst && frame.limit) frame.limit = { ...frame.limit, each: true };
    else if (frame.limit && !frame.limit.each && isAt(frame, "always"))
      stop(
        limit ?? item,
        'It is not clear whether the limit is for each model. Say "per model", or "a friendly model".',
      );
  } else if (
    isGroup(who) &&
    frame.limit &&
    isAt(frame, "always") &&
    item.subject?.ref === "models" &&
    item.subject.isEach
  )
    frame.limit = { ...frame.limit, each: true };
  Object.assign(scene, before, { many: undefined });
  if (verb.kind === "named") {
    if (modifiers.some((each) => !isTrigger(each))) stop(item, "Say how long it lasts after the colon.");
    thread.named = { words: item.words, id: verb.id, into: frame.into, from: frame.into.length };
  } else if (verb.kind === "standing") addEffect(verb.effect);
  else
    branchFor(conditions, whens[0], frame, thread).push(
      deedOf(
        verb.kind === "deed" && verb.effect.do === "take-cover" ? { ...item, before: [], after: [] } : item,
        verb,
        who,
        frame,
      ),
    );
  mention(scene, item.does.object && item.subject ? "self" : who, item.does.object ? who : undefined);

  function addEffect(effect: LooseStanding): void {
    if (isAt(frame, "always")) return void addStanding(item, effect, who, conditions, frame, []);
    const ongoing = asked.filter(isOngoing).flatMap((each) => each.conditions);
    addStanding(item, effect, who, ongoing, frame, branchFor(conditions, whens[0], frame, thread));
  }
}
