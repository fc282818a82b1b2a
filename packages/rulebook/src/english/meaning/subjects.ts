// Works out whom an effect is on.
import type { Deed, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Models, only, type Ref, type Said, type Verb } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { refuseLooseCentre } from "./echoes.ts";
import { groupOf, isSpatial, mentions } from "./facts.ts";
import { type Frame, isAt } from "./frame.ts";
import { isForNext, lastsOf } from "./lasting.ts";
import { isGroup, pointedAt, sideOf, type Tone, UNCLEAR } from "./scene.ts";
import { stanceOf } from "./standing.ts";

/** What the effects of one sentence hand on to each other. */
export interface Thread {
  subject?: Who;
  ground?: Ref;
  /** The subject is one model with no "may" or "must", so that its verbs end in s. */
  isFinite?: boolean;
  may?: boolean;
  isMany?: boolean;
  last?: Item;
  /** A state that the effects which follow spell out, and where they begin. */
  named?: Said & { readonly id: string; readonly into: Deed[]; readonly from: number };
  /** The branch that each condition has opened. */
  readonly branches: Map<object, Deed[]>;
}

function toneOf(verb: Verb): Tone {
  if (verb.kind === "standing") {
    const { do: does, amount = 1, stat } = verb.effect;
    const isLess = (typeof amount === "number" ? amount : amount.times) < 0;
    return (does === "cannot" && verb.effect.what !== "be-targeted") ||
      does === "fail" ||
      stat === "no-cover" ||
      isLess !== /^(?:damage-taken|successes|pierce)$/.test(stat ?? "")
      ? "harms"
      : "helps";
  }
  if (verb.kind === "deed")
    return /^(?:damage|destroy|status)$/.test(verb.effect.do) && !mentions(verb.effect, "hidden") ? "harms" : "helps";
  return verb.kind === "test" || verb.kind === "named" || verb.kind === "shove" ? "harms" : "helps";
}

export function pick(models: Models, frame: Frame): Who {
  if (frame.choose) stop(models, "Only one model can be chosen.");
  if (models.plural || models.count === "all") stop(models, "Only one model can be chosen.");
  const group = groupOf(models, frame.scene);
  const model = { ...group, are: [...group.are, ...(frame.reach ?? [])] };
  frame.choose = { model };
  frame.reach = undefined;
  frame.scene.cast.set("chosen", sideOf(model, frame.scene));
  return "chosen";
}

export function whoIs(ref: Ref, tone: Tone, frame: Frame): Who {
  const { scene } = frame;
  if (ref.ref === "attacker" && isAt(frame, "action")) return "attacker";
  // An Action with a range has a target, whether or not it says that one is chosen.
  if (ref.ref === "target" && frame.reach !== undefined)
    return pick({ ref: "models", facts: [], words: ref.words }, frame);
  if (ref.ref !== "models") return pointedAt(ref, scene, tone);
  const isAlone = ref.facts.some(({ is }) => is === "enemy") && !ref.facts.some(isSpatial);
  const self: Ref = { ref: "self", words: ref.words };
  const models = { ...ref, facts: ref.facts.map((fact) => (fact.isBare && isAlone ? { ...fact, of: self } : fact)) };
  const isOne = ref.count === "one" || ref.isPicked;
  scene.isPlural = ref.plural;
  if (ref.party && !isOne && (scene[ref.party] || ref.party === "attacker")) {
    const role = scene[ref.party] ?? ref.party;
    return !ref.bounds && ref.facts.every(({ is }) => is === "enemy")
      ? role
      : stop(ref, `Say "the ${ref.party}", and put the rest after "if".`);
  }
  if (isAt(frame, "always"))
    return isOne ? stop(ref, "It does not say when the model is chosen.") : groupOf(models, scene);
  const isAll = !isOne && (ref.plural || ref.count === "all" || ref.count === "any");
  if (ref.count === "a" && !ref.isPicked && !ref.other && scene.attacker && isAlone)
    stop(ref, 'Say "the attacker" or "the target", or "one enemy" for a model of the player\'s choice.');
  if (isAll) refuseLooseCentre(ref, frame);
  return isAll ? groupOf(models, scene) : pick(models, frame);
}

/** The model that a verb with no subject is about. */
function unsaidSubject(item: Item, tone: Tone, frame: Frame, thread: Thread): Who {
  const { scene } = frame;
  const isInflected =
    item.does.isBare ||
    item.does.needsGain ||
    /(?:[^s]s|cannot|can|may|must|will|never|automatically)$/.test(item.words[0]?.word ?? "") ||
    item.may ||
    item.must;
  if (thread.subject && (thread.subject === "self" || isInflected || !thread.isFinite)) return thread.subject;
  if (item.does.verb.kind === "deed" && /^(?:intercept|score)$/.test(item.does.verb.effect.do)) return "self";
  // "Target: one enemy. Effect: Pinned", and "choose a friend to regain 1 Quality".
  const isOfChosen = item.does.isBare ? !scene.attacker : item.joint === "to" && item.does.verb.kind !== "move";
  if (isOfChosen && !thread.subject && scene.last[0] === "chosen") return "chosen";
  if (isAt(frame, "would-test-morale") && only(item.after, "scope").some(({ isCurrent }) => isCurrent))
    return scene.watched ?? "self";
  // "Subtract 1 from the attack roll" is said of whoever makes it.
  const isOfAttackInHand = only(item.after, "scope").some(({ attack }) => attack?.isCurrent);
  if (
    isOfAttackInHand &&
    (scene.target === "self" || scene.watched === "that") &&
    scene.attacker &&
    item.does.verb.kind === "standing"
  )
    if (stanceOf(item.does.verb.effect) === "attacker") return scene.attacker;
  const isCommand = item.does.verb.kind === "deed" && /^(?:prevent|survive)$/.test(item.does.verb.effect.do);
  if (
    isCommand ||
    item.does.isCurrent ||
    (item.does.verb.kind === "standing" && item.does.verb.effect.do === "reroll" && scene.watched === "that")
  )
    return scene.target && isCommand ? scene.target : (scene.watched ?? "self");
  const others = [...scene.cast.keys(), ...(scene.other ? [scene.other] : [])].filter(
    (who) => tone === "harms" || who === scene.other || who === "that" || who === "chosen",
  );
  const rivals = others.filter(
    (who) =>
      who !== scene.gone &&
      (tone === "harms"
        ? scene.other || (scene.attacker === "self" && isAt(frame, "hits", "deals-damage"))
        : sideOf(who, scene) !== "enemy"),
  );
  if (
    thread.subject ||
    scene.isStale ||
    (rivals.length > 0 && !isAt(frame, "always")) ||
    (isAt(frame, "always") && scene.last.some(isGroup))
  )
    stop(item, "It does not say which model this is about.");
  return "self";
}

/** In the attack in hand, only the attacker can lose dice, and only the target can be shielded. That settles an "it". */
function partyMeant(item: Item, tone: Tone, frame: Frame): Who | undefined {
  const { verb } = item.does;
  if (item.subject?.ref !== "it" || verb.kind !== "standing" || lastsOf(item) || isForNext(item)) return undefined;
  const stance = isAt(frame, "attacks", "charges", "targeted") ? stanceOf(verb.effect) : undefined;
  const role = stance && frame.scene[stance];
  const fits = stance === "attacker" ? tone === "harms" : tone === "helps" && role === "self";
  return role && fits && frame.scene.last.includes(role) ? role : undefined;
}

/** In "on a hit, Pin it", a pronoun would come to this model only because the other has not been named. */
function harmedOne(ref: Ref, who: Who, tone: Tone, frame: Frame, isObject = false): Who {
  if (ref.ref !== "it" || who !== "self" || tone !== "harms" || !frame.scene.attacker || isAt(frame, "always"))
    return who;
  const isOnHit =
    isAt(frame, "hits", "deals-damage") &&
    /^(?:on|hit)$/.test(frame.words[0]?.word ?? "") &&
    frame.effects.length === 0;
  if (isObject || ref.plural) return (isOnHit && frame.scene.target) || stop(ref, UNCLEAR);
  return isOnHit ? stop(ref, UNCLEAR) : who;
}

/** Whom an item's effect is on. */
export function affected(item: Item, frame: Frame, thread: Thread): Who {
  const { verb, object } = item.does;
  const tone = toneOf(verb);
  const isDoneBySelf = object !== undefined || verb.kind === "attack";
  if (item.subject) {
    thread.subject = partyMeant(item, tone, frame) ?? whoIs(item.subject, isDoneBySelf ? "acts" : tone, frame);
    // In "each enemy that it destroys restores 1 Quality", the one that is gone is the cause.
    if (thread.subject === frame.scene.gone && thread.subject !== "self" && !object) {
      const isCause =
        verb.kind === "deed" && verb.effect.do === "restore" && /^restores?$/.test(item.words[0]?.word ?? "");
      thread.subject = isCause && frame.scene.attacker === "self" ? "self" : thread.subject;
      if (thread.subject !== "self" && !(verb.kind === "deed" && verb.effect.do === "survive"))
        stop(item.subject, "That model has left play by then.");
    }
    if (!isDoneBySelf) thread.subject = harmedOne(item.subject, thread.subject, tone, frame);
    thread.isFinite = !item.may && !item.must && !("plural" in item.subject && item.subject.plural);
    if (isDoneBySelf && thread.subject !== "self") stop(item.subject, "Only this model can do that to another.");
  }
  if (object) {
    const who = harmedOne(object, whoIs(object, "object", frame), tone, frame, true);
    thread.subject ??= item.subject && "self";
    return who;
  }
  if (verb.kind !== "attack") {
    thread.subject = item.subject ? thread.subject : unsaidSubject(item, tone, frame, thread);
    return thread.subject ?? "self";
  }
  if (thread.subject && thread.subject !== "self") stop(item, "Only this model can be made to attack.");
  thread.subject = "self";
  if (frame.scene.cast.has("chosen")) return "chosen";
  if (frame.scene.target === "self" && frame.scene.attacker) return frame.scene.attacker;
  return isAt(frame, "action")
    ? pick({ ref: "models", facts: [{ is: "enemy" }], words: item.words }, frame)
    : stop(item, "It does not say whom to attack.");
}
