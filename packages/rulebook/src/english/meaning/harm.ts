// Words about damage often hold their own trigger.
import type { Timing } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Attack, type Event, isEvent, isTrigger, only, type Part, type Said, type When } from "../syntax.ts";

const NO_ATTACK: Attack = { if: [], range: [] };

export function whenOf(event: Partial<Event> & Pick<Event, "event" | "subject">, { words }: Said): When {
  return { part: "when", word: "when", says: [{ ...NO_ATTACK, where: [], ...event, words }], words };
}

/** "It takes 1 less damage" prevents any damage, unless it speaks of attacks, as Armored does. */
export function withPrevention(parts: readonly Part[]): Part[] {
  const events = only(parts, "when").flatMap(({ says }) => says.filter(isEvent));
  const isOfHits =
    parts.some(({ part }) => part === "scope") || events.some(({ event }) => /^(?:attacks|hits|charges)$/.test(event));
  return parts.map((part) => {
    if (part.part !== "verb" || part.verb.kind !== "standing" || isOfHits) return part;
    const { stat, amount = 0 } = part.verb.effect;
    if (stat !== "damage-taken" || (typeof amount === "number" ? amount : amount.times) > 0) return part;
    const positive =
      typeof amount === "number" ? -amount : { ...amount, times: -amount.times, plus: amount.plus && -amount.plus };
    return { ...part, verb: { kind: "deed", effect: { do: "prevent", amount: positive } } };
  });
}

/** "When it is damaged" is a state before a bonus, and a moment before anything that happens once. */
export function withDamageAsMoment(parts: readonly Part[], timing: Timing): Part[] {
  const happens = parts.some(
    (part) =>
      (part.part === "verb" && part.verb.kind !== "standing") ||
      part.part === "lasts" ||
      (part.part === "scope" && (part.isNext || part.attack?.isNext)),
  );
  if (!happens || timing === "main-action" || parts.some((part) => isTrigger(part) || part.part === "action"))
    return [...parts];
  return parts.map((part) => {
    const isWaiting =
      part.part === "when" &&
      (part.word === "when" || part.word === "after" || (part.word === "if" && timing === "reactive"));
    const [said, second] = isWaiting ? part.says : [];
    if (!said || second || !("facts" in said) || said.facts.length !== 1) return part;
    const isHurt =
      /^(?:damage|damaged|wounded|hurt|injured)$/.test(said.words.at(-1)?.word ?? "") && !said.facts[0]?.not;
    return isHurt ? whenOf({ event: "damages", subject: "on", on: said.who ?? undefined }, part) : part;
  });
}

/** To prevent damage or to survive it says when. */
export function withHarm(parts: readonly Part[]): Part[] {
  const index = parts.findIndex(
    (part) =>
      part.part === "verb" &&
      part.verb.kind === "deed" &&
      (part.verb.effect.do === "prevent" || part.isInstead || part.isFromAnySource),
  );
  const verb = parts[index];
  if (verb?.part !== "verb" || verb.needsMoment || parts.some(isTrigger)) return [...parts];
  const subject = only(parts.slice(0, index), "subject").at(-1);
  const scopes = only(parts.slice(index), "scope").filter(
    ({ attack, rolls, not }) => attack && rolls.length === 0 && !not,
  );
  const [scope, second] = scopes;
  if (second) stop(second, "Name the attacks in one phrase.");
  const aimedAt = scope?.attack?.on?.ref === "it" ? undefined : scope?.attack?.on;
  // In "friends reduce the damage that they take", the pronoun is the subject again.
  const object = subject && verb.object?.ref === "it" ? undefined : verb.object;
  if (object && subject && subject.who.ref !== "self" && subject.who.ref !== "it")
    stop(subject, "It is not clear whose damage this is.");
  const named = object ?? (aimedAt && subject?.who.ref === "self" ? undefined : subject?.who);
  if (scope && aimedAt && named && (aimedAt.ref === "models" || aimedAt.ref !== named.ref))
    stop(scope, "It is not clear whose damage this is.");
  const on = named ?? aimedAt;
  const trigger = whenOf(
    {
      ...scope?.attack,
      isIncoming: undefined,
      isOfAttack: scope && true,
      event: verb.isInstead ? "would-destroy" : "would-damage",
      subject: "on",
      on,
    },
    verb,
  );
  const watched: Part = { part: "subject", who: { ref: "watched", words: verb.words }, words: verb.words };
  const lasts = only(parts, "lasts");
  const rest = parts.filter((part) => part !== scope && part !== subject && part.part !== "lasts");
  const at = rest.indexOf(verb);
  const start = rest.findLastIndex(({ part }, before) => before < at && part === "verb") + 1;
  const opening = start === 0 ? 0 : at;
  return rest
    .toSpliced(at, 1, watched, { ...verb, object: undefined })
    .toSpliced(opening, 0, ...lasts, { ...trigger, isImplied: true });
}
