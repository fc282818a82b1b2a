// Adds each run of effects, with its conditions and options, to the trigger or Action that it belongs to.
import type { Deed, Role } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { isEvent, isTrigger, type Modifier, only, type When } from "../syntax.ts";
import type { Item, Segment } from "./arrange.ts";
import { modifiersOf, openAction, type Place, type Reader, triggered, untriggered } from "./belonging.ts";
import { enterBranch } from "./branches.ts";
import { addItem } from "./effects.ts";
import { conditionsOf } from "./facts.ts";
import { type Frame, isAt, limitTo } from "./frame.ts";
import { addHandedOn, isDelayed } from "./handed-on.ts";
import { refine } from "./refine.ts";
import { stanceOf } from "./standing.ts";
import type { Thread } from "./subjects.ts";

/** Applies what is said before a segment's effects. */
export function addLead(lead: readonly Modifier[], first: Item | undefined, frame: Frame): void {
  for (const said of only(lead, "limit")) limitTo(frame, said.limit, said);
  const { scene } = frame;
  const whens = only(lead, "when");
  const looksAhead = whens.find(({ says }) =>
    says.some((said) => !isEvent(said) && "facts" in said && (!said.who || said.who.ref === "it")),
  );
  const subject = first?.subject;
  if (looksAhead && scene.last.length === 0 && subject && subject.ref !== "self" && subject.ref !== "it") {
    const isIt = looksAhead.says.every((said) => "who" in said && said.who?.ref === "it" && !said.who.plural);
    if (!(isIt && subject.ref === "models" && subject.plural) && isAt(frame, "always"))
      stop(looksAhead, "It is not clear which model this is about. Name it.");
  }
  const conditions = whens.flatMap((when) => conditionsOf(when, scene));
  frame.isConditional = conditions.length > 0;
  if (conditions.length === 0) return;
  if (isAt(frame, "always")) return void frame.if.push(...conditions);
  const [effects, otherwise]: [Deed[], Deed[]] = [[], []];
  frame.into.push({ do: "if", conditions, effects, otherwise });
  frame.forks.otherwise = () => otherwise;
  frame.into = effects;
  frame.branch ??= "condition";
}

function addOptions(items: readonly Item[], frame: Frame, thread: Thread): void {
  const { into } = frame;
  const options: Deed[][] = [];
  const [first] = items;
  if (isAt(frame, "always") || (first?.may && frame.effects.length > 0))
    stop(first ?? frame, "It does not say when the choice is made.");
  if (first?.may && !isAt(frame, "action")) frame.may = true;
  const chosen = frame.choose;
  const isList = items.some(({ joint }) => joint === "item");
  if (!isList && items.some(({ joint }) => joint === "and"))
    stop(first ?? frame, 'This mixes "and" with "or". Use a list.');
  for (const item of items) {
    if (item === first || !isList || item.joint === "item") options.push([]);
    frame.into = options.at(-1) ?? into;
    addItem({ ...item, may: false }, frame, thread);
  }
  if (frame.choose !== chosen) stop(first ?? frame, "Choose the model or terrain first, and then the option.");
  if (options.length < 2) stop(first ?? frame, "A choice needs two options.");
  into.push({ do: "either", options });
  frame.into = into;
}

/** The other model of the attack, where all of some effects are this model's own and on one side of it. */
function opponentIn(items: readonly Item[]): Role | undefined {
  const [stance, second] = new Set(
    items.map(({ does: { verb } }) => verb.kind === "standing" && stanceOf(verb.effect)),
  );
  const isOwn = items.every(({ subject, does }) => !does.object && (!subject || subject.ref === "self"));
  return stance && second === undefined && isOwn ? (stance === "attacker" ? "target" : "attacker") : undefined;
}

/** The effects of a segment, in runs that share a trigger of their own or have none. */
function runsOf(items: readonly Item[]): { own?: When; effects: Item[] }[] {
  const runs: { own?: When; effects: Item[] }[] = [];
  for (const item of items) {
    const [own, second] = modifiersOf(item).filter(isTrigger);
    const last = runs.at(-1);
    if (last && (last.own === own || (!own && item.joint === "then"))) last.effects.push(item);
    else runs.push({ own, effects: [item] });
    if (second) stop(second, "This sentence has a trigger already.");
  }
  return runs.length > 0 ? runs : [{ effects: [] }];
}

/** Adds the effects of a segment to the rule. */
export function addSegment(segment: Segment, place: Place, reader: Reader): void {
  const { outcome, items } = segment;
  const all = [...segment.lead, ...items.flatMap(modifiersOf)];
  if (!outcome && all.length + items.length === 0) return;
  const thread: Thread = { branches: new Map() };
  const [action] = only(all, "action");
  let [leading, second, third] = segment.lead.filter(isTrigger);
  if (third || (second && items.flatMap(modifiersOf).some(isTrigger)))
    stop(third ?? second ?? segment, "This sentence has a trigger already.");
  let frame: Frame | undefined =
    outcome && (reader.frames.at(-1) ?? (reader.timing === "main-action" ? openAction(outcome, reader) : undefined));
  if (outcome) {
    if (!frame || isAt(frame, "always")) stop(outcome, "It does not say when this happens.");
    if (items.length === 0) stop(outcome, "It does not say what happens then.");
    enterBranch(outcome, frame, thread);
  } else if (action && !(action.free && all.some(isTrigger)))
    frame = Object.assign(openAction(action, reader), { free: action.free, needsLimit: action.free && action });
  const runs = runsOf(items);
  for (const { own, effects } of runs) {
    const lead = segment.lead.filter((each) => !isTrigger(each) || each === leading || (!leading && each === own));
    frame = addRun(
      { ...segment, lead: own && !leading ? [own, ...lead] : lead, items: effects },
      { leading, inner: second ?? own },
      frame,
      thread,
      place,
      reader,
    );
    if (leading || outcome || action) [segment, leading, second] = [{ ...segment, lead: [] }, undefined, second];
    else if (runs.length > 1 && segment.lead.length > 0)
      stop(segment.lead[0] ?? segment, "It is not clear which effects this is said of. Use two sentences.");
    else if (!isAt(frame, "action")) frame = undefined;
  }
  const { named } = thread;
  if (named) {
    const deeds = named.into.slice(named.from);
    if (deeds.length === 0 || deeds.some((deed) => deed.do !== "grant"))
      stop(named, "A state is made of effects that last for a time.");
    for (const deed of deeds) Object.assign(deed, { status: named.id });
  }
  const last = reader.frames.at(-1);
  for (const each of all) {
    if (each.part === "before-dice" && !isAt(last, "attacks", "charges", "targeted"))
      stop(each, "There is no roll here to come before.");
    if (each.part === "own-activation" && !isAt(last, "action"))
      stop(each, 'Say "until the end of this activation", or leave this out.');
    // A test that is passed has no usual result, and to prevent damage is to have that instead.
    const isPrevented = items.every(
      ({ does: { verb } }) => verb.kind === "deed" && verb.effect.do === "prevent" && verb.effect.amount === "all",
    );
    if (each.part !== "instead" || outcome?.on === "passed" || (isPrevented && items.length > 0)) continue;
    const test = outcome?.on === "failed" ? last?.forks.test : undefined;
    Object.assign(test ?? stop(each, "It is not clear what this takes the place of."), { usual: undefined });
  }
}

function addRun(
  segment: Segment,
  { leading, inner }: { leading?: When; inner?: When },
  given: Frame | undefined,
  thread: Thread,
  place: Place,
  reader: Reader,
): Frame {
  const { items } = segment;
  const current = reader.frames.at(-1);
  const outer = leading ?? inner;
  const refined =
    outer && !outer.once && current && (!place.opensParagraph || current.forks.onHit)
      ? refine(outer, current, reader)
      : undefined;
  // A trigger that is waited for only for a time is itself an effect, of the Action or of another trigger.
  const lasts = items[0] && only(modifiersOf(items[0]), "lasts")[0];
  const isFirstSaid = lasts && outer && place.parts.indexOf(lasts) < place.parts.indexOf(outer);
  const isTimed =
    lasts &&
    (isFirstSaid || (!leading && items.every(({ does }) => does.verb.kind === "standing"))) &&
    (given ||
      (segment.follows && current) ||
      reader.timing === "main-action" ||
      (isFirstSaid && (reader.limit || only(place.parts, "limit")[0])));
  const isLater =
    outer &&
    isDelayed(
      outer,
      given ?? (place.opensParagraph && reader.timing !== "main-action" ? undefined : current),
      reader.timing,
    );
  const handed = leading && inner ? inner : !refined && (isTimed || isLater) ? outer : undefined;
  const trigger = handed === outer || refined ? undefined : outer;
  if (trigger && given) stop(trigger, "It is not clear how this trigger goes with the rest of the sentence.");
  const frame =
    refined ??
    given ??
    (trigger
      ? triggered(trigger, place, reader)
      : untriggered(
          segment,
          handed ? items.map((item) => ({ ...item, does: { ...item.does, verb: { kind: "nothing" } } })) : items,
          place,
          reader,
        ));
  if (isAt(frame, "always")) frame.scene.opponent = opponentIn(items);
  addLead(
    segment.lead.filter((each) => each !== handed),
    items[0],
    frame,
  );
  const isCondition = handed && leading && !lasts && !isDelayed(handed, frame, reader.timing);
  if (isCondition && !refine(handed, frame, reader)) stop(handed, "This sentence has a trigger already.");
  if (handed && !isCondition) addHandedOn(handed, items, frame, thread);
  else if (segment.hasOptions || items.some(({ joint }) => joint === "or"))
    addOptions(items, reader.frames.at(-1) ?? frame, thread);
  else for (const item of items) addItem(item, reader.frames.at(-1) ?? frame, thread);
  return frame;
}
