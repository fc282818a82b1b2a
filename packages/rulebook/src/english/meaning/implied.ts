// Some sentences hold a trigger that has no "when": it is put in here, so that they read like any other.
import type { Condition, Timing } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { isEvent, isTrigger, type Models, only, type Part, type Ref, type VerbPart, type When } from "../syntax.ts";

import { isSpatial } from "./facts.ts";
import { whenOf, withDamageAsMoment, withHarm, withPrevention } from "./harm.ts";
import { withNextRoll } from "./next-time.ts";
import { withOccupant, withPlacedSubject } from "./occupant.ts";

const verbsFrom = (parts: readonly Part[], index: number): VerbPart[] => {
  const end = parts.findIndex(({ part }, at) => at > index && part === "subject");
  return only(parts.slice(index, end < 0 ? undefined : end), "verb");
};

/** "Its melee attacks roll +1 die" is about the attacker, and "its hits Pin the target" has a trigger. */
function withoutAttackSubjects(parts: readonly Part[], isInAttack: boolean): Part[] {
  let scope: Part | undefined;
  return parts.flatMap((part, index): Part[] => {
    if (part.part === "verb") return scope ? [part, scope] : [part];
    if (part.part !== "subject") return [part];
    scope = undefined;
    if (part.who.ref !== "attack") return [part];
    const { words } = part;
    const { by, isIncoming, isEnemy, ...attack } = part.who.attack;
    const isOnSelf = !by && !attack.on && only(parts, "scope").some(({ other }) => other?.ref === "self");
    const on = attack.on ?? (isIncoming ? { ref: "self" as const, words } : undefined);
    const verbs = verbsFrom(parts, index);
    const isUnderWay = isInAttack && attack.isCurrent === true && verbs.every(({ verb }) => verb.kind === "standing");
    const hasTrigger = isUnderWay || parts.some(isTrigger);
    const isStanding = verbs.every(({ verb }) => verb.kind === "standing");
    if (!isStanding && verbs.some(({ verb, object }) => verb.kind !== "standing" && !object))
      stop(part, "An attack cannot do this. Name the model that does.");
    if (!isStanding && !hasTrigger)
      return [whenOf({ ...part.who.attack, event: "hits", subject: "by", isOfAttack: true }, part)];
    if (!isStanding) return attack.isCurrent ? [] : stop(part, 'Say "the attack", or give this its own sentence.');
    scope = { part: "scope", rolls: [], attack: { ...attack, on }, words };
    const isTheirs =
      on &&
      (on.ref === "self" ||
        on.ref === "it" ||
        on.ref === "chosen" ||
        (on.ref === "target" && parts.some((each) => each.part === "lasts")) ||
        on.ref === "that" ||
        (on.ref === "models" && on.facts.some(({ is }) => is === "friend" || is === "here")));
    const isAround =
      on?.ref === "models" && !on.party && on.facts.some((fact) => isSpatial(fact) && fact.of?.ref === "self");
    if (isAround && !isTheirs && !by && !isEnemy && !hasTrigger)
      stop(part, 'It does not say whose attacks these are. Say "this model\'s attacks", or "attacks by friends".');
    const enemies: Ref = { ref: "models", facts: [{ is: "enemy" }], plural: true, words };
    return [
      {
        ...part,
        who:
          by ??
          (isEnemy
            ? enemies
            : { ref: hasTrigger && attack.isCurrent ? "attacker" : isTheirs || isOnSelf ? "anyone" : "self", words }),
      },
    ];
  });
}

/** In "its melee attacks inflict Poisoned on a hit", the last words only repeat what the first imply. */
function withoutRepeatedHit(parts: readonly Part[]): Part[] {
  const [first, last] = [parts[0], parts.at(-1)];
  const isOfAttack = first?.part === "subject" && first.who.ref === "attack" && !first.who.attack.isCurrent;
  const isBare = /^(?:on a hit|(?:when|if) they hits?)$/.test(last?.words.map(({ word }) => word).join(" ") ?? "");
  const [verb, second] = only(parts, "verb");
  return isOfAttack && isBare && verb?.object && verb.verb.kind !== "standing" && !second
    ? parts.slice(0, -1)
    : [...parts];
}

/** "An enemy that targets this model…", and "an enemy tests Morale when it…", both wait on that enemy. */
function withWatchedSubject(parts: readonly Part[]): Part[] {
  const index = parts.findIndex((part) => part.part === "subject");
  const subject = parts[index];
  if (subject?.part !== "subject" || (subject.who.ref !== "models" && subject.who.ref !== "ground")) return [...parts];
  const watched: Part = {
    ...subject,
    who: { ref: "watched", plural: "plural" in subject.who ? subject.who.plural : undefined, words: subject.words },
  };
  if (subject.who.ref === "ground") {
    return subject.who.which === "passed" && !parts.some(isTrigger)
      ? [whenOf({ event: "moves", subject: "on" }, subject), ...parts]
      : [...parts];
  }
  const { event, ...models } = subject.who;
  if (event) return parts.toSpliced(index, 1, whenOf({ ...event, [event.subject]: models }, subject), watched);
  const at = parts.findIndex(isTrigger);
  const trigger = parts[at] as When | undefined;
  const [first, ...rest] = trigger?.says ?? [];
  if (!trigger || !first || !isEvent(first) || models.count === "one" || models.isPicked) return [...parts];
  const own = first[first.subject];
  if (/^(?:round|game)/.test(first.event) && !own)
    return models.count === "a" && at > index
      ? stop(subject, 'Say "one" for a model of the player\'s choice, or "each".')
      : [...parts];
  const isSingular = own?.ref === "it" && !own.plural;
  // In "before attacking this model, an enemy tests", only the enemy can be the one that attacks.
  const isWithSelf =
    first[first.subject === "by" ? "on" : "by"]?.ref === "self" &&
    /ing$|ed$|^hit$|^struck$/.test(first.words[0]?.word ?? "");
  if (own ? own.ref !== "it" : at < index && (!isWithSelf || (models.count === "all" && !models.isEach)))
    return [...parts];
  if (isSingular && models.plural) return [...parts];
  if (isSingular && at < index) {
    return /^activation/.test(first.event)
      ? stop(own, 'It is not clear whose activation this is. Say "this model\'s", or name the other first.')
      : [...parts];
  }
  return parts
    .with(index, watched)
    .with(at, { ...trigger, says: [{ ...first, [first.subject]: models satisfies Models }, ...rest] });
}

/** "Subtract 1 from Morale tests taken by enemies" has no subject but those whose rolls they are. */
function withRollersAsSubject(parts: readonly Part[]): Part[] {
  const scope = only(parts, "scope").find(
    ({ whose, attack }) => (whose ?? attack?.by)?.ref === "models" && !attack?.isIncoming,
  );
  const who = scope?.whose ?? scope?.attack?.by;
  const index = parts.findIndex(({ part }) => part === "verb");
  if (!scope || !who || parts.some(({ part }) => part === "subject") || only(parts, "verb").length !== 1)
    return [...parts];
  const rest = parts.map((part) =>
    part === scope ? { ...scope, whose: undefined, attack: scope.attack && { ...scope.attack, by: undefined } } : part,
  );
  return rest.toSpliced(index, 0, { part: "subject", who, words: who.words });
}

/** "While within 6 inches of this model, friends…" is said of the friends, as if it came last. */
function withPlaceLast(parts: readonly Part[]): Part[] {
  const [first] = parts;
  const [subject] = only(parts, "subject");
  if (first?.part !== "when" || subject?.who.ref !== "models" || parts.some(isTrigger)) return [...parts];
  const isOfThem = first.says.every(
    (said) => "facts" in said && (said.who ? said.who.ref === "it" && said.who.plural : said.facts.some(isSpatial)),
  );
  return isOfThem ? [...parts.slice(1), first] : [...parts];
}

/** "It is Pinned unless it passes a test" is a test, and what follows if it is failed. */
function withTestFirst(parts: readonly Part[]): Part[] {
  const [unless] = only(parts, "unless-passed");
  if (!unless) return [...parts];
  const { words, who, test } = unless;
  const at = parts.indexOf(unless);
  const tested: Part[] = [
    { part: "verb", verb: test, words },
    { part: "outcome", on: "failed", isSubject: true, words },
  ];
  const isLeading = only(parts.slice(0, at), "verb").length === 0;
  if (isLeading && who.ref !== "it") return parts.toSpliced(at, 1, { part: "subject", who, words }, ...tested);
  const rest = parts.toSpliced(at, isLeading && parts[at + 1]?.part === "join" ? 2 : 1);
  const index = isLeading ? at : rest.findLastIndex(({ part }) => part === "subject");
  const subject = rest[index];
  const isAlone = isLeading || (at === rest.length && only(rest.slice(index), "verb").length === 1);
  const isTested = subject?.part === "subject" && (who.ref === "it" || who.ref === subject.who.ref);
  return isAlone && isTested ? rest.toSpliced(index + 1, 0, ...tested) : [...parts];
}

/** "While a friend is within 6 inches, that model has…" is said of each such friend. */
function withAura(parts: readonly Part[]): Part[] {
  const [first, ...rest] = parts;
  const [said, second] = first?.part === "when" && first.word !== "unless" ? first.says : [];
  if (!said || second || !("facts" in said) || said.who?.ref !== "models" || said.who.count !== "a") return [...parts];
  const who: Models = { ...said.who, count: "all", facts: [...said.who.facts, ...said.facts] };
  const isThat = (ref: Ref | undefined): boolean => ref?.ref === "that" && ref.words[0]?.word === "that";
  const isLasting = only(rest, "verb").every(({ verb }) => verb.kind === "standing") && !rest.some(isTrigger);
  const named = rest.map((part): Part => {
    if (part.part === "subject" && isThat(part.who)) return { ...part, who };
    if (part.part !== "scope") return part;
    if (isThat(part.whose)) return { ...part, whose: who };
    return part.attack && isThat(part.attack.by) ? { ...part, attack: { ...part.attack, by: who } } : part;
  });
  return isLasting && named.some((part, index) => part !== rest[index]) ? named : [...parts];
}

/** In "for a time, it rolls +1 die when attacking X", the "when" only says which rolls. */
function withAttacksAsScopes(parts: readonly Part[]): Part[] {
  const verbs = only(parts, "verb");
  if (!parts.some((part) => part.part === "lasts" && part.lasts.until !== "attack")) return [...parts];
  return parts.map((part, index) => {
    const [event, second] = part.part === "when" && part.word !== "after" && part.word !== "unless" ? part.says : [];
    if (
      !event ||
      second ||
      !isEvent(event) ||
      event.event !== "attacks" ||
      event.subject !== "by" ||
      event.where.length > 0
    )
      return part;
    const isOwn = !event.by || event.by.ref === "it";
    const isAfterBonus = verbs.every((verb) => verb.verb.kind === "standing" && parts.indexOf(verb) < index);
    return isOwn && isAfterBonus && event.on ? { part: "scope", rolls: [], attack: event, words: part.words } : part;
  });
}

/** "When it is shot at, it may move after the attack" has one trigger, and that is the attack's end. */
function withOneAttack(parts: readonly Part[]): Part[] {
  const [first, second] = parts.filter(isTrigger);
  const isEnd =
    /^(?:immediately )?(?:after|once) (?:the|that) attack(?: is resolved| is over| has been resolved)?$/.test(
      second?.words.map(({ word }) => word).join(" ") ?? "",
    );
  if (!first || !second || !isEnd || first.word === "before" || first.says.length > 1) return [...parts];
  const { event, isHit } = first.says[0];
  const verbs = only(parts, "verb");
  if (verbs.length > 1 && parts.indexOf(second) > parts.indexOf(verbs[0] as Part)) return [...parts];
  const rest = parts.filter((part) => part !== second);
  if (event === "attacks" && !isHit) return rest.map((part) => (part === first ? { ...first, word: "after" } : part));
  // A move waits for that anyway.
  const isMove = /^(?:attacks|hits|damages|destroys)$/.test(event) && verbs.every(({ verb }) => verb.kind === "move");
  if (isMove) return rest;
  if (event !== "hits") return [...parts];
  const hit: Condition = { if: "attack", is: "hit" };
  const whole = { ...first.says[0], event: "after-attack" as const, isHit: undefined, if: [...first.says[0].if, hit] };
  return rest.map((part) => (part === first ? { ...first, says: [whole] } : part));
}

/** In "it must pass a test or be Pinned when it is hit", the trigger is the test's too. */
function withTriggerBeforeTest(parts: readonly Part[]): Part[] {
  const last = parts.at(-1);
  const isOfTest = only(parts, "outcome").some(({ isSubject }) => isSubject) && parts.filter(isTrigger).length === 1;
  return isOfTest &&
    last &&
    isTrigger(last) &&
    /^(?:attacks|charges|hits|damages)$/.test(last.says[0].event) &&
    !last.once
    ? [last, ...parts.slice(0, -1)]
    : [...parts];
}

/** "Shaken targets take 1 more damage" is said of the target, if it is Shaken. */
function withTargetAsked(parts: readonly Part[]): Part[] {
  const [subject, second] = only(parts, "subject");
  if (subject?.who.ref !== "models" || second || parts.some(({ part }) => part === "lasts" || part === "action"))
    return [...parts];
  const { party, facts, event, bounds, count, isPicked, words } = subject.who;
  if (!party || event || bounds || count === "one" || isPicked || facts.every(({ is }) => is === "enemy"))
    return [...parts];
  const who: Ref = { ref: party, words };
  const asked: Part = { part: "when", word: "if", says: [{ who, facts, words }], words };
  return parts.toSpliced(parts.indexOf(subject), 1, asked, { ...subject, who });
}

/** What a sentence goes on from. */
interface Setting {
  readonly isTrait: boolean;
  /** Damage is already being dealt. */
  readonly isHarmed: boolean;
  /** An attack has been declared. */
  readonly isInAttack: boolean;
  readonly timing: Timing;
}

/** The same sentence with its trigger said outright. */
export function spelledOut(parts: readonly Part[], { isTrait, isHarmed, isInAttack, timing }: Setting): Part[] {
  const whole = only(parts, "when").filter(({ isOfAll }) => isOfAll);
  const ordered = [...whole, ...parts.filter((part) => !whole.some((each) => each === part))];
  const steps: readonly ((parts: readonly Part[]) => Part[])[] = [
    (each) => withDamageAsMoment(each, timing),
    withNextRoll,
    withOneAttack,
    withTestFirst,
    withAura,
    withPlaceLast,
    withRollersAsSubject,
    withAttacksAsScopes,
    withoutRepeatedHit,
    (each) => withoutAttackSubjects(each, isInAttack),
    withWatchedSubject,
    withTriggerBeforeTest,
    ...(timing === "main-action" ? [] : [withTargetAsked]),
    withPrevention,
    ...(isHarmed ? [] : [withHarm]),
    ...(isTrait ? [withPlacedSubject, withOccupant] : []),
  ];
  return steps.reduce((each, step) => step(each), ordered);
}
