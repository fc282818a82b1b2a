// A trigger can itself be an effect: "until the end of the round, when it hits…", "at the end of its next activation".
import type { Clause, Duration, Timing, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Event, isEvent, isTrigger, type Modifier, only, type Ref, type When } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { close } from "./close.ts";
import { addItem } from "./effects.ts";
import { conditionsOf } from "./facts.ts";
import { type Frame, isAt, newFrame } from "./frame.ts";
import { durationOf, HOW_LONG } from "./lasting.ts";
import { mention, pointedAt } from "./scene.ts";
import { type Thread, whoIs } from "./subjects.ts";
import { openingsOf } from "./triggers.ts";

const eventOf = (trigger: When): Event | undefined => trigger.says.find(isEvent);

/** Whether a trigger names one moment to come, counted from the frame that it is said in. */
export function isDelayed(trigger: When, frame: Frame | undefined, timing: Timing): boolean {
  if (trigger.once) return true;
  const event = eventOf(trigger);
  if (event?.isNext) return /^activation/.test(event.event) && (frame !== undefined || timing === "main-action");
  const isInAction = frame
    ? isAt(frame, "action") || frame.words === trigger.words || frame.effects.length === 0
    : timing === "main-action";
  return event?.event === "round-end" && isInAction && !trigger.words.some(({ word }) => /^(?:each|every)$/.test(word));
}

/** "1 additional damage" that comes later is damage of its own. */
function asLater(item: Item): Item {
  const { verb } = item.does;
  if (
    verb.kind !== "standing" ||
    verb.effect.stat !== "damage-taken" ||
    typeof verb.effect.amount !== "number" ||
    verb.effect.amount < 0
  )
    return item;
  return {
    ...item,
    does: { ...item.does, verb: { kind: "deed", effect: { do: "damage", amount: verb.effect.amount } } },
  };
}

function recipientOf(event: Event, first: Item, frame: Frame, thread: Thread, isLater: boolean): Who {
  const own = event[event.subject];
  const { subject } = first;
  const isNamed = (ref: Ref | undefined): ref is Ref => ref !== undefined && ref.ref !== "it" && ref.ref !== "watched";
  if (isLater) {
    const who = subject
      ? whoIs(
          subject,
          first.does.verb.kind === "deed" && first.does.verb.effect.do === "restore" ? "helps" : "harms",
          frame,
        )
      : (thread.subject ?? stop(first, "It does not say which model this is about."));
    mention(frame.scene, who);
    return isNamed(own) && pointedAt(own, frame.scene, "state") !== who
      ? stop(own, "An effect can wait only for an activation of the model that it is on.")
      : who;
  }
  const party = [own, event.by, event.on].find(
    (ref) => ref && ref.ref !== "models" && (ref === own || (ref.ref !== "target" && ref.ref !== "attacker")),
  );
  // In "the next time it is hit, the attacker…", the subject is a model of the attack to come.
  const isOfTheAttack = /^(?:attacker|target)$/.test(subject?.ref ?? "") && !first.after.some(isTrigger);
  const named =
    party?.ref === "it" && isNamed(subject) && party === own && !isOfTheAttack
      ? subject
      : (party ?? (own ? undefined : subject));
  return named ? whoIs(named, "state", frame) : own ? "self" : (thread.subject ?? "self");
}

/** What happens "the next time". Its grant stacks so that it can be given afresh, and all the copies share one use. */
function onlyClause(inner: Frame): Clause {
  const [clause, second] = close(inner, true, isAt(inner, "attacks", "targeted"));
  if (
    !clause ||
    second ||
    inner.limit ||
    inner.choose ||
    clause.effects.some((each) => each.do === "move") ||
    inner.openings.some(({ watches }) => watches)
  )
    stop(inner, 'Only one thing that befalls the model itself can happen "the next time".');
  return { ...clause, limit: { times: 1, per: "game" } };
}

/** Adds a grant of a trigger with its effects. */
export function addHandedOn(trigger: When, items: readonly Item[], frame: Frame, thread: Thread): void {
  const [first] = items;
  const event = eventOf(trigger);
  if (!first || !event) stop(trigger, "It does not say what happens.");
  if (frame.waitsOn) stop(trigger, 'One effect alone can wait for "the next time".');
  const isLater = Boolean(event.isNext) || event.event === "round-end";
  const who = recipientOf(event, first, frame, thread, isLater);
  const { once } = trigger;
  const [said] = once ? [once.lasts] : isLater ? [] : only([...first.before, ...first.after], "lasts");
  const lasts: Duration = said
    ? durationOf(said, who, frame)
    : once
      ? {}
      : !isLater
        ? stop(trigger, HOW_LONG)
        : { until: event.isNext ? "during-next-activation" : "round" };
  // Inside the grant, whatever named its recipient is "it".
  const inside = (ref: Ref | undefined): Ref | undefined => {
    const isRecipient =
      ref &&
      ((ref === first.subject && (isLater || (ref.ref === "models" && !event.by && !event.on))) ||
        (/^(?:chosen|that)$/.test(ref.ref) && who !== "self") ||
        (ref.ref === "target" && who === "chosen") ||
        (once && ref === event[event.subject] && ref.ref === who && who !== "self"));
    return isRecipient ? { ref: "it", words: ref.words } : ref;
  };
  const says = trigger.says.map((each) =>
    isEvent(each) ? { ...each, isNext: false, by: inside(each.by), on: isLater ? undefined : inside(each.on) } : each,
  );
  const { openings, scene, limit } = openingsOf({ ...trigger, says }, { isHandedOn: who !== "self" });
  const inner = Object.assign(newFrame(trigger, openings, scene), { limit });
  inner.if.push(...conditionsOf(trigger, scene));
  const isKept = (each: Modifier): boolean => each !== said && !isTrigger(each);
  const innerThread: Thread = { branches: new Map(), subject: isLater ? "self" : undefined };
  for (const item of items) {
    const own = {
      ...item,
      subject: inside(item.subject),
      before: item.before.filter(isKept),
      after: item.after.filter(isKept),
    };
    if (item.joint === "or") stop(item, "A choice cannot be kept for later.");
    addItem(isLater ? asLater(own) : own, inner, innerThread);
  }
  if (once) frame.into.push({ do: "grant", who, gives: [onlyClause(inner)], lasts, stacks: true });
  else {
    const gives = close(inner, inner.limit !== undefined).map((clause) => ({ ...clause, limit: inner.limit }));
    frame.into.push({ do: "grant", who, gives, lasts });
  }
  frame.waitsOn = once && trigger;
  mention(frame.scene, who);
}
