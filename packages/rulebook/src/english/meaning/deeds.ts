import type { Deed, Ground, Role, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type GroundRef, only, type Ref, type Verb } from "../syntax.ts";
import type { Item } from "./arrange.ts";
import { type Frame, isAt } from "./frame.ts";
import { durationOf, lastsOf } from "./lasting.ts";
import { isGroup, pointedAt, sideOf } from "./scene.ts";

export function pickGround(ref: GroundRef, frame: Frame): void {
  if (frame.choose) stop(ref, "Only one thing can be chosen.");
  const [reach, second] = frame.reach ?? [];
  if (second || (reach && reach.is !== "within")) stop(ref, "Terrain is on no side.");
  const { within = reach?.inches, trait, area } = ref;
  frame.choose = { terrain: { within, trait, area } };
  frame.reach = undefined;
}

function groundOf(ref: Ref | undefined, item: Item, frame: Frame): Ground {
  const isChosen = frame.choose && "terrain" in frame.choose;
  if (ref?.ref !== "ground" || ref.which === "chosen") {
    return isChosen && (!ref || ref.ref === "it" || ref.ref === "ground")
      ? "chosen"
      : stop(ref ?? item, "It does not say which terrain.");
  }
  if (ref.which === "passed" || ref.which === "underfoot") return ref.which;
  if (ref.which === "one") {
    pickGround(ref, frame);
    return "chosen";
  }
  if (ref.which === "some" && isAt(frame, "action")) stop(ref, 'Say "one terrain piece" or "all terrain".');
  return ref.within && !ref.trait ? { within: ref.within } : stop(ref, 'Say "all terrain within" so many inches.');
}

export function groundDeed(
  item: Item,
  { effect }: Verb & { kind: "ground" },
  named: Ref | undefined,
  frame: Frame,
): Deed {
  if (named?.ref === "ground" && named.which === "some" && effect.do === "remove-trait" && !("traits" in effect))
    stop(named, 'Say "one terrain piece" or "all terrain".');
  const ground = groundOf(named, item, frame);
  const said = lastsOf(item);
  const until = said?.lasts.until;
  if (said && until && (effect.do !== "add-trait" || (until !== "round" && until !== "next-round")))
    stop(said, "A trait can be added until the end of this round or the next, or for good.");
  if (effect.do === "collapse") return { do: "collapse", ground };
  return (effect.do === "add-trait" ? { ...effect, to: ground, until } : { ...effect, from: ground }) as Deed;
}

function roleOf(ref: Ref, frame: Frame, mover: Who): Role {
  const who = pointedAt(
    ref,
    {
      ...frame.scene,
      last: frame.scene.last.filter((each) => each !== mover),
      other: frame.scene.other === mover ? undefined : frame.scene.other,
    },
    ref.ref === "it" ? "object" : "state",
  );
  return isGroup(who) || who === mover ? stop(ref, "Name one other model to move from or toward.") : who;
}

const LONGEST_CHOSEN = 12;

/** "Up to 2 inches" is a choice of 2, 1 or none. */
function distanceOfChoice(deed: Deed & { do: "push" | "pull" | "move" }, item: Item): Deed {
  const { inches, who } = deed;
  if (isGroup(who) || typeof inches !== "number" || !Number.isInteger(inches) || inches > LONGEST_CHOSEN)
    stop(item, `"Up to" needs one model, and a whole number of inches no more than ${LONGEST_CHOSEN}.`);
  const options = Array.from({ length: inches }, (_, less) => [{ ...deed, inches: inches - less }]);
  return { do: "either", options: [...options, []] };
}

/** The deed of a verb that happens once, to a model. */
export function deedOf(item: Item, verb: Verb, who: Who, frame: Frame): Deed {
  const said = lastsOf(item);
  const [scope] = only([...item.before, ...item.after], "scope");
  const isStatus = verb.kind === "deed" && verb.effect.do === "status";
  if (said && !isStatus) stop(said, "This effect happens once, so it cannot last for a time.");
  if (scope && !(scope.attack?.isCurrent && verb.kind === "deed" && verb.effect.do === "prevent"))
    stop(scope, "This does not go with that effect.");
  switch (verb.kind) {
    case "deed":
      if (verb.effect.do === "score" && who !== "self") stop(item, "Victory Points go to a side, and not to a model.");
      if (verb.effect.do === "intercept" && who !== "self")
        stop(item, "Only this model can take an attack in another's place.");
      if (/^(?:prevent|survive)$/.test(verb.effect.do))
        return who === frame.scene.target
          ? { ...verb.effect, who }
          : stop(item, "It does not say when, or whose damage this is.");
      return { ...verb.effect, who, ...(said && { lasts: durationOf(said, who, frame) }) } as Deed;
    case "test": {
      const test = {
        do: "test" as const,
        who,
        of: verb.of,
        dice: verb.dice,
        passed: [],
        failed: [],
        usual: verb.of === "morale" || undefined,
      };
      frame.forks.test = test;
      return test;
    }
    case "shove": {
      const { heading, inches } = verb;
      // A push toward this model is a pull.
      const way = verb.way === "pull" ? verb.way : (heading?.way ?? verb.way);
      // In some games, a model that "may push" moves itself.
      if (item.subject && item.does.object?.ref === "unsaid" && isAt(frame, "after-attack"))
        stop(item, 'It does not say which model is moved. Say "push the target", or "move".');
      if (
        !way ||
        who === "self" ||
        (heading?.from &&
          roleOf(heading.from, { ...frame, scene: { ...frame.scene, last: [], other: undefined } }, who) !== "self")
      )
        stop(item, "Another model can be pushed straight away from this one, or pulled straight toward it.");
      if (heading && heading.way !== way) stop(item, "A pull is toward this model.");
      return verb.upTo ? distanceOfChoice({ do: way, who, inches }, item) : { do: way, who, inches };
    }
    case "move": {
      const { inches, toward, away, clearOfEnemies } = verb;
      if (item.does.object && sideOf(who, frame.scene) !== "friend")
        stop(item, "An enemy can be pushed or pulled, but only a friend can be moved freely.");
      const isDriven = verb.retreat === "whole" && who === frame.scene.target && frame.scene.attacker === "self";
      if (isDriven && !item.may) return { do: "move", who, inches, away: "self" };
      if (verb.retreat && (item.must || sideOf(who, frame.scene) !== "friend"))
        stop(item, 'It does not say where to. Add "away from this model", or "away from the attacker".');
      if (item.must && !toward && !away) stop(item, 'A move with no direction is up to its player. Say "may".');
      const move: Deed = {
        do: "move",
        who,
        inches,
        toward: typeof toward === "object" ? roleOf(toward, frame, who) : toward,
        away: away && roleOf(away, frame, who),
        clearOfEnemies,
      };
      // A move toward Cover ends by itself, once the model is inside.
      if (!verb.upTo || !(toward || away) || toward === "cover") return move;
      if (sideOf(who, frame.scene) !== "friend")
        stop(
          item,
          'It does not say which player chooses how far. Say "is pushed" or "is pulled", or leave out "up to".',
        );
      return distanceOfChoice(move, item);
    }
    case "attack": {
      const [kind, second] = verb.attack.if;
      if (
        kind?.if !== "attack" ||
        (kind.is !== "melee" && kind.is !== "ranged") ||
        second ||
        verb.attack.range.length > 0 ||
        verb.attack.isHit ||
        verb.attack.per
      )
        return stop(item, "Say whether the attack is melee or ranged, and no more.");
      frame.forks.onHit = [];
      return { do: "attack", who, kind: kind.is, dice: verb.dice, onHit: frame.forks.onHit };
    }
    default:
      return stop(item, "These words are not understood here.");
  }
}
