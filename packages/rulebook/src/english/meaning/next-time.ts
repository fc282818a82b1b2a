import { stop } from "../stop.ts";
import { isTrigger, only, type Part, type Scope } from "../syntax.ts";

/** "The next time it attacks, it rolls +1 die" is a bonus on its next attack. */
export function withNextRoll(parts: readonly Part[]): Part[] {
  const trigger = parts.filter(isTrigger).find(({ words }) => words.slice(0, 2).some(({ word }) => word === "next"));
  if (!trigger) return [...parts];
  const event = trigger.says[0];
  if (/^activation/.test(event.event)) return [...parts];
  const { words } = trigger;
  const at = parts.indexOf(trigger);
  const isLeading = parts[at + 1]?.part === "join" || parts[at + 1]?.part === "subject";
  const [before, after] = isLeading ? [parts.slice(0, at), parts.slice(at + 1)] : [[], parts.toSpliced(at, 1)];
  const verbs = only(after, "verb");
  const [subject, second] = only(after, "subject");
  const roller = event[event.subject];
  const isAttack = event.event === "attacks" && event.subject === "by" && !event.isHit;
  const isPlain = event.where.length === 0 && !event.per;
  const isOwn = !subject || subject.who.ref === "it" || subject.who.ref === roller?.ref || roller?.ref === "it";
  if (
    !(isAttack || event.event === "would-test-morale") ||
    !isPlain ||
    !isOwn ||
    second ||
    roller?.ref === "models" ||
    (roller?.ref === "it" && isLeading && subject && subject.who.ref !== "it" && subject.who.ref !== "self") ||
    verbs.some(({ verb }) => verb.kind !== "standing") ||
    (!isLeading && verbs.length > 1)
  )
    stop(trigger, "Only a bonus or penalty of its own can wait for a model's next attack or Morale test.");
  const scope: Scope = isAttack
    ? { part: "scope", rolls: [], attack: { if: event.if, range: event.range, on: event.on, isNext: true }, words }
    : { part: "scope", rolls: ["morale"], isNext: true, words };
  const who = roller && roller.ref !== "it" ? roller : (subject?.who ?? roller);
  const rest = after.filter((part, index) => part !== subject && !(index === 0 && part.part === "join"));
  return [
    ...before,
    ...(who ? [{ part: "subject" as const, who, words: who.words }] : []),
    ...rest.flatMap((part): Part[] => (part.part === "verb" ? [part, scope] : [part])),
  ];
}
