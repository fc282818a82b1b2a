import type { Condition, Deed } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { isEvent, type When } from "../syntax.ts";
import type { Draft } from "./asides.ts";
import { type Frame, isAt, newFrame } from "./frame.ts";
import { mention, newScene } from "./scene.ts";
import { openingsOf } from "./triggers.ts";

/**
 * Reads "if it hits" or "if it beats Defense by 2" as a further step of the attack that a frame is about.
 * It gives the frame to go on in, or nothing where the trigger stands by itself.
 */
export function refine(trigger: When, frame: Frame, draft: Draft): Frame | undefined {
  const [event, second] = trigger.says.filter(isEvent);
  const subject = event?.[event.subject];
  if (!event || isAt(frame, "always")) return undefined;
  const isStep = !second && /^(?:hits|damages|destroys|misses)$/.test(event.event);
  const pointsBack =
    !subject ||
    /^(?:it|target|that|attacker)$/.test(subject.ref) ||
    (subject.ref === "models" && subject.party !== undefined);
  const { onHit } = frame.forks;
  if (!isStep || !(onHit || (trigger.word === "if" && pointsBack && frame.scene.attacker))) return undefined;
  const unclear = (): never =>
    stop(trigger, "It is not clear which attack this is. Give it a whole trigger of its own, in a new paragraph.");
  const { openings, scene } = openingsOf(trigger, {});
  const [opening = unclear()] = openings;
  const step: Condition[] = [
    ...opening.if.filter((each) => each.if !== "cause"),
    ...(opening.when === "deals-damage" ? [{ if: "damage", atLeast: 1 } as const] : []),
  ];
  const isBlow = opening.when === "hits" || opening.when === "deals-damage";
  if (onHit) {
    if (!isBlow) unclear();
    Object.assign(frame, {
      into: onHit,
      branch: "outcome",
      scene: newScene({
        attacker: "self",
        target: "target",
        cast: new Map([["target", "enemy"]]),
        watched: scene.watched,
      }),
    });
    mention(frame.scene, scene.watched);
  } else if (frame.scene.attacker !== "self" || frame.openings.length > 1) unclear();
  else if (isAt(frame, "attacks", "charges")) {
    const isPlain =
      !frame.may &&
      !frame.limit &&
      frame.branch !== "outcome" &&
      (frame.branch === undefined || frame.into.length === 0);
    const charge = isAt(frame, "charges") ? [{ if: "attack", is: "charge" } as const] : [];
    const [first] = frame.effects;
    const asked = frame.into.length === 0 && first?.do === "if" ? first.conditions : [];
    const next = newFrame(
      trigger,
      [{ ...opening, if: [...opening.if, ...(frame.openings[0]?.if ?? []), ...charge, ...asked] }],
      scene,
    );
    if (frame.into.length === 0) draft.frames.pop();
    draft.frames.push(isPlain ? next : unclear());
    return next;
  } else if (!isBlow || !isAt(frame, "hits", "deals-damage") || frame.branch === "outcome") unclear();
  if (step.length > 0) {
    const [effects, otherwise]: [Deed[], Deed[]] = [[], []];
    frame.into.push({ do: "if", conditions: step, effects, otherwise });
    Object.assign(frame, { into: effects, branch: frame.branch ?? "condition" });
    frame.forks.otherwise = () => otherwise;
  } else frame.forks.otherwise = undefined;
  return frame;
}
