// Decides what a run of effects belongs to: a trigger of its own, the Action, the sentence before, or nothing.
import type { Timing } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Modifier, only, type Part, type Said, type When } from "../syntax.ts";
import type { Item, Segment } from "./arrange.ts";
import type { Draft } from "./asides.ts";
import { type Frame, isAt, newFrame } from "./frame.ts";
import { isGroup, mention, newScene } from "./scene.ts";
import { stanceOf } from "./standing.ts";
import { openingsOf } from "./triggers.ts";

export interface Reader extends Draft {
  readonly timing: Timing;
  /** The text says which of its effects is the Action, so that the heading need not. */
  readonly namesAction: boolean;
}

/** Where a segment stands. `parts` are those of its whole sentence. */
export interface Place {
  readonly isFirst: boolean;
  readonly opensParagraph: boolean;
  readonly isJoined?: boolean;
  readonly parts: readonly Part[];
}

export const modifiersOf = ({ before, after }: Item): Modifier[] => [...before, ...after];

function open(frame: Frame, reader: Reader): Frame {
  reader.frames.push(frame);
  return frame;
}

export function openAction(at: Said, reader: Reader): Frame {
  const current = reader.frames.at(-1);
  if (current && isAt(current, "action") && current.effects.length === 0 && !current.choose) return current;
  if (reader.frames.some((frame) => isAt(frame, "action"))) stop(at, "An ability can have only one Action.");
  return open(newFrame(at, [{ when: "action", if: [] }]), reader);
}

/** It holds by itself, with no trigger and no end. */
function isStandalone(item: Item): boolean {
  const isTimed = (each: Modifier): boolean =>
    (each.part === "lasts" && each.lasts.until !== "attack") ||
    (each.part === "scope" && Boolean(each.isNext || each.attack?.isNext));
  return item.does.verb.kind === "standing" && !modifiersOf(item).some(isTimed);
}

/** Whether a sentence with no trigger goes on with the triggered sentence before it. */
function carriesOn(current: Frame, segment: Segment, items: readonly Item[], place: Place): boolean {
  if (!items.every(isStandalone)) {
    const [limit] = only(place.parts, "limit");
    if (limit && !place.opensParagraph && !isAt(current, "action"))
      stop(limit, "It is not clear whether this follows from the trigger before it.");
    return !limit || !place.opensParagraph;
  }
  if (place.opensParagraph) return false;
  if (segment.follows) return true;
  const [first] = items;
  const isLinked =
    first?.also ||
    (first?.subject &&
      first.subject.ref !== "self" &&
      first.subject.ref !== "models" &&
      (first.subject.ref !== "it" || current.scene.last[0] !== "self"));
  const couldBoost = items.some(({ does: { verb } }) => {
    if (verb.kind !== "standing" || !current.scene.attacker) return false;
    const isOwn = stanceOf(verb.effect) === (current.scene.attacker === "self" ? "attacker" : "target");
    return isOwn && (isAt(current, "attacks", "charges", "targeted") || /^damage/.test(verb.effect.stat ?? ""));
  });
  if (isLinked) return couldBoost || first?.subject?.ref !== "self";
  if (couldBoost)
    stop(
      first ?? segment,
      'It is not clear whether this goes with the trigger before it. Say "also", or start a new paragraph.',
    );
  return isAt(current, "action");
}

function openStanding(segment: Segment, items: readonly Item[], place: Place, reader: Reader): Frame {
  const previous = reader.frames.at(-1);
  const [first] = items;
  const isLoose =
    first &&
    (first.also || first.subject?.ref === "it" || !first.subject) &&
    ![...segment.lead, ...modifiersOf(first)].some(({ part }) => part === "when");
  if (isLoose && previous?.isConditional && !place.opensParagraph)
    stop(
      first,
      'It is not clear whether the condition before this holds here too. Join the two with "and", or say "this model".',
    );
  const scene = newScene({ attacker: "attacker", target: "target" });
  if (previous && isAt(previous, "always") && !(place.opensParagraph && first?.subject?.ref !== "it")) {
    const carried = previous.scene.last.slice(0, 1).filter((who) => who === "self" || isGroup(who));
    mention(scene, ...carried);
    scene.isPlural = previous.scene.isPlural;
    // "It" after "enemies" is this model again.
    if (scene.isPlural && first?.subject?.ref === "it" && !first.subject.plural) mention(scene, "self");
  }
  return open(newFrame(segment, [{ when: "always", if: [] }], scene), reader);
}

export function untriggered(segment: Segment, items: readonly Item[], place: Place, reader: Reader): Frame {
  const current = reader.frames.at(-1);
  const isOpen = current !== undefined && !isAt(current, "always");
  if (isOpen && (!place.isFirst || items.length === 0)) return current;
  const isWholeAction = reader.timing === "main-action" && !reader.namesAction;
  if (
    isOpen &&
    (isWholeAction ||
      (current.effects.length === 0 && isAt(current, "action")) ||
      carriesOn(current, segment, items, place))
  ) {
    const isLinked = segment.follows || items[0]?.also;
    const isFork = only(segment.lead, "when").some((each) => !each.once);
    if (current.branch === "outcome" && !items[0]?.also && !(place.isJoined && current.into === current.forks.onHit))
      stop(
        segment,
        'It is not clear whether this hangs on the result before it. Say "also" if it does, or begin with "Either way".',
      );
    if (current.may && !isLinked && !current.isAgreed && !current.choose)
      stop(segment, 'It is not clear whether this happens where the player declines. Begin with "If it does".');
    if (current.branch === "condition" && isFork && !isLinked)
      Object.assign(current, { into: current.effects, branch: undefined });
    else if (current.branch === "condition" && !isLinked && current.effects.length > 1)
      stop(
        segment,
        'It is not clear whether the condition before this holds here too. Say "also" if it does, or begin with "Either way".',
      );
    return current;
  }
  if (isWholeAction) return openAction(segment, reader);
  if (items.length > 0 && items.every(isStandalone)) return openStanding(segment, items, place, reader);
  if (reader.timing === "reactive" || items.length === 0) stop(segment, "It does not say when this happens.");
  return Object.assign(openAction(segment, reader), { free: true, needsLimit: segment });
}

export function triggered(trigger: When, place: Place, reader: Reader): Frame {
  const previous = reader.frames.at(-1);
  if (reader.timing === "main-action" && !reader.namesAction)
    stop(trigger, 'In a Main Action, say how long this is waited for, as in "Until the end of the round, when…".');
  if (previous && isAt(previous, "action") && !place.opensParagraph)
    stop(
      trigger,
      "It is not clear whether this follows from the Action. Say how long it is waited for, or start a new paragraph.",
    );
  const isStale =
    !place.opensParagraph &&
    previous?.scene.last.some((who) => who !== "self" && !(isGroup(who) && previous.scene.isPlural));
  const { openings, scene, limit } = openingsOf(trigger, { isStale });
  return open(Object.assign(newFrame(trigger, openings, scene), { limit }), reader);
}
