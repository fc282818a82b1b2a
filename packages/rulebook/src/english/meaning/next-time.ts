import { stop } from "../stop.ts";
import { isTrigger, only, type Part, type Scope, type Trigger } from "../syntax.ts";

/** Any other "next time" is a trigger that is handed to a model, and used up when its moment comes. */
function waitedForOnce(parts: readonly Part[], trigger: Trigger): Part[] {
  const [event, ...rest] = trigger.says;
  if (!/^(?:attacks|hits|damages|would-damage|destroys|would-destroy)$/.test(trigger.says[0].event))
    stop(trigger, "Only an attack, a hit, damage or a Morale test can be waited for in this way.");
  const at = parts.indexOf(trigger);
  const isFirst = (part: Part): boolean => only(parts.slice(0, parts.indexOf(part)), "verb").length === 0;
  const lasts = only(parts, "lasts").find(
    (part) => part === parts[at + 1] || (parts.indexOf(part) < at && isFirst(part)),
  );
  // Where an effect is declined or does not apply, the engine would go on waiting.
  const open = parts
    .slice(
      only(parts.slice(at), "verb").length > 0 ? at + 1 : parts.findLastIndex((part) => part.part === "subject") + 1,
    )
    .find(
      (part) =>
        (part.part === "modal" && part.may) ||
        (part.part === "when" && part !== trigger) ||
        part.part === "limit" ||
        (part.part === "scope" &&
          (part.other || part.attack?.on || part.attack?.if.length || part.attack?.range.length)),
    );
  if (open) stop(open, 'What happens "the next time" cannot hang on a choice or a further condition.');
  const once: Part = { ...trigger, says: [{ ...event, isNext: undefined }, ...rest], once: { lasts } };
  return parts.flatMap((part) => (part === lasts ? [] : [part === trigger ? once : part]));
}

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
    trigger.says.length > 1 ||
    (!isLeading && verbs.length > 1)
  )
    return waitedForOnce(parts, trigger);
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
