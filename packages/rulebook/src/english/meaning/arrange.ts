import { stop } from "../stop.ts";
import {
  isTrigger,
  type Joint,
  type Modifier,
  type Outcome,
  type Part,
  type Ref,
  type Said,
  type VerbPart,
} from "../syntax.ts";
import { isForNext } from "./lasting.ts";
import { stanceOf } from "./standing.ts";

/** One effect, with all that is said of it alone. */
export interface Item extends Said {
  readonly does: VerbPart;
  /** Its own subject, if it has one. */
  readonly subject?: Ref;
  readonly joint?: Joint;
  readonly hasComma: boolean;
  readonly may: boolean;
  readonly must: boolean;
  /** The "may" is the player's, whoever the subject is. */
  readonly isYours: boolean;
  also: boolean;
  readonly before: Modifier[];
  readonly after: Modifier[];
}

/** The effects that follow from one outcome, or from none. `lead` is what is said before the first of them. */
export interface Segment extends Said {
  outcome?: Outcome;
  readonly lead: Modifier[];
  readonly items: Item[];
  /** The player picks one of its options. */
  hasOptions?: boolean;
  /** It opens with "then". */
  follows?: boolean;
}

const STRENGTH: readonly Joint[] = ["comma", "colon", "and", "but", "to", "or", "then", "item"];
const LOOSE_END = "It is not clear how these words fit with the rest of the sentence.";

interface Pending {
  subject?: Ref;
  joint?: Joint;
  hasComma?: boolean;
  modals: (Part & { part: "modal" })[];
  before: Modifier[];
  /** A condition stood between commas, so it could belong to either side. */
  between?: Said;
}

/** Sorts a sentence's parts into segments of effects. */
export function arrange(parts: readonly Part[], { words }: Said): Segment[] {
  let segment: Segment = { words, lead: [], items: [] };
  const segments = [segment];
  let next: Pending = { modals: [], before: [] };

  function settle(): void {
    const last = segment.items.at(-1);
    const loose =
      next.subject ??
      next.modals.find(({ also }) => !also || !last) ??
      (last && next.joint !== "but" ? next.before[0] : undefined);
    if (loose) stop(loose, LOOSE_END);
    if (last && next.modals.length > 0) last.also = true;
    (last?.after ?? segment.lead).push(...next.before);
  }

  for (const [index, part] of parts.entries()) {
    const last = segment.items.at(-1);
    switch (part.part) {
      case "join":
        if (!last && (part.by === "or" || (next.subject && part.by === "and"))) stop(part, LOOSE_END);
        if (
          part.by === "or"
            ? (next.joint ?? "comma") !== "comma" || next.subject || next.modals.length > 0
            : next.joint === "or" && part.by !== "item" && part.by !== "comma"
        )
          stop(part, LOOSE_END);
        if (index === parts.length - 1) stop(part, "This sentence ends before it has said what happens.");
        // What stands before a list is said of all of it.
        if (!last && part.by === "item") segment.lead.push(...next.before.splice(0));
        if (!last && part.by === "then") segment.follows = true;
        if (!next.joint || STRENGTH.indexOf(part.by) > STRENGTH.indexOf(next.joint)) next.joint = part.by;
        next.hasComma ||= part.comma || part.words[0]?.word === ",";
        break;
      case "subject":
        if (next.subject || (last && !next.joint)) stop(part, LOOSE_END);
        next.subject = part.who;
        break;
      case "modal":
        next.modals.push(part);
        break;
      case "options":
        segment.hasOptions = true;
        if (last) stop(part, "Put the choice in a sentence of its own.");
        break;
      case "verb": {
        if (last && (!next.joint || (next.between && next.joint === "comma"))) stop(next.between ?? part, LOOSE_END);
        const has = (modal: "may" | "must" | "also" | "isYours"): boolean => next.modals.some((each) => each[modal]);

        if (!last && next.joint !== "item") segment.lead.push(...next.before.splice(0));
        const { subject, before, hasComma = false } = next;
        const modals = { may: has("may"), must: has("must"), also: has("also"), isYours: has("isYours") };
        segment.items.push({
          words: part.words,
          does: part,
          subject,
          joint: last && next.joint,
          hasComma,
          ...modals,
          before,
          after: [],
        });
        next = { modals: [], before: [] };
        break;
      }
      case "outcome": {
        const rest = parts.slice(index + 1);
        const isTrailing = last !== undefined && !next.joint && !part.isSubject && !isLeading(rest);
        if (next.subject && !last) stop(part, LOOSE_END);
        settle();
        const cut = segment.items.findLastIndex(({ does }) => /^(?:test|roll)$/.test(does.verb.kind)) + 1;
        const items = isTrailing ? segment.items.splice(cut) : [];
        segment.lead.push(...items.flatMap(({ after }) => after.splice(0, after.findLastIndex(isTrigger) + 1)));
        if (isTrailing) segment.lead.push(...rest.filter(isTrigger));
        if (isTrailing && rest.some((each) => !isTrigger(each) && each.part !== "join")) stop(part, LOOSE_END);
        segment = { words: part.words, outcome: part, lead: [], items };
        segments.push(segment);
        next = { modals: [], before: [] };
        if (isTrailing) return segments.map(spread);
        break;
      }
      case "unless-passed":
        return stop(part, LOOSE_END);
      case "aside":
      case "timing":
        break;
      default:
        if (part.part === "limit" && part.limit.times > 1 && isSaidTrigger(parts[index - 1]))
          stop(part, "A trigger cannot count how often something happens. For a limit, put this first.");
        if (last && !next.subject && next.modals.length === 0 && (next.joint ?? "comma") === "comma") {
          last.after.push(part);
          if (next.joint && part.part === "when") next.between = part;
          next.joint = undefined;
        } else next.before.push(part);
    }
  }
  settle();
  return segments.map(spread);
}

/** A trigger in the text's own words, and not one that a verb implies. */
const isSaidTrigger = (part: Part | undefined): boolean => part !== undefined && isTrigger(part) && !part.isImplied;

const isLeading = (rest: readonly Part[]): boolean => rest.some(({ part }) => part === "verb");

const kindOf = (modifier: Modifier): string => (isTrigger(modifier) ? "trigger" : modifier.part);
const breaksRun = ({ joint }: Item): boolean => joint === "then" || joint === "item" || joint === "colon";

function canLast({ does }: Item): boolean {
  const { verb } = does;
  if (verb.kind !== "deed") return verb.kind === "standing" || verb.kind === "ground";
  return verb.effect.do === "status" || verb.effect.do === "prevent";
}

/** Whether a phrase that ends a list of effects is said of an earlier one too. */
function reachesBack(modifier: Modifier, item: Item, later: readonly Item[], segment: Segment): boolean {
  const kind = kindOf(modifier);
  const { verb } = item.does;
  const isCommon = (own: Modifier): boolean =>
    own.part === "scope" && own !== modifier && later.every(({ after }) => after.includes(own));
  if ([...item.before, ...item.after].some((own) => kindOf(own) === kind && !isCommon(own))) return false;
  const isStanding = verb.kind === "standing";
  const isApart =
    later.some(({ subject, joint }) => subject || joint === "but") || (later.length === 1 && later[0]?.hasComma);
  const unclear = (): never =>
    stop(
      modifier,
      "It is not clear whether this is said of one effect or of both. Put it first, or use two sentences.",
    );
  if (kind === "lasts") {
    // A bonus for the next roll has its end already.
    if (isApart && isForNext(item)) return false;
    if (verb.kind === "deed" && verb.effect.do === "status" && /^(?:shaken|panicked|poisoned)$/.test(verb.effect.id))
      return later.some(({ subject }) => subject) ? false : unclear();
    return canLast(item) && (isStanding || !later.some(({ subject }) => subject));
  }
  if (kind === "scope") {
    if (!isStanding || isApart) return false;
    const stance = stanceOf(verb.effect);
    const isAlike = later.every(({ does }) => does.verb.kind === "standing" && stanceOf(does.verb.effect) === stance);
    const isList = later.every(({ does }) => does.isBare);
    if (!isList && !(stance && isAlike)) return false;
    if (!isList && verb.effect.do !== "dice" && verb.effect.stat !== "damage") return unclear();
    const guards = (each: Item): boolean =>
      each.does.verb.kind === "standing" && /^(?:defense|cover|damage-taken)$/.test(each.does.verb.effect.stat ?? "");
    const { rolls, isEitherWay } = modifier as { rolls?: readonly string[]; isEitherWay?: true };
    const isRoll = verb.effect.do === "dice" && !verb.effect.rolls;
    if (isEitherWay && guards(item) !== later.some(guards)) return unclear();
    return guards(item)
      ? later.some(guards)
      : isRoll
        ? !later.some(guards)
        : verb.effect.stat === "damage" && !rolls?.length && !later.some(guards);
  }
  if (kind === "trigger" && (segment.lead.some(isTrigger) || segment.outcome || verb.kind === "choose"))
    return isStanding && !isApart;
  if (kind === "trigger") return !(isStanding && isApart && !item.after.some(({ part }) => part === "lasts"));
  if (kind !== "when" || verb.kind === "choose") return kind !== "when" && kind !== "instead";
  if (!isApart) return true;
  return isStanding && later.some(({ subject, hasComma }) => subject && hasComma) ? false : unclear();
}

/** Hands each effect the phrases that it shares with its neighbours. */
function spread(segment: Segment): Segment {
  const { items, lead } = segment;
  for (const [index, item] of items.entries()) {
    const run = items.slice(index + 1, items.findIndex((each, at) => at > index && breaksRun(each)) >>> 0);
    const end = run.findIndex(({ before }) => before.some(({ part }) => part === "when"));
    const later = end < 0 ? run : run.slice(0, end);
    const shared = later.flatMap((each, at) =>
      each.after.map((modifier) => ({ modifier, between: later.slice(0, at + 1) })),
    );
    for (const kind of new Set(shared.map(({ modifier }) => kindOf(modifier)))) {
      const first = shared.filter(({ modifier }) => kindOf(modifier) === kind);
      const nearest = first.filter(({ between }) => between.length === first[0]?.between.length);
      item.after.push(
        ...nearest
          .filter(({ modifier, between }) => reachesBack(modifier, item, between, segment))
          .map(({ modifier }) => modifier),
      );
    }
  }
  let carried: Modifier[] = lead.filter(({ part }) => part === "lasts" || part === "scope");
  const isWaitedFor = lead.findLastIndex(isTrigger) > lead.findIndex(({ part }) => part === "lasts");
  let local: Modifier[] = [];
  const used = new Set<Modifier>();
  for (const item of items) {
    if (item.joint === "then") carried = [];
    if (item.before.length > 0 || breaksRun(item)) local = item.before.slice();
    const fits = (modifier: Modifier): boolean =>
      modifier.part === "lasts"
        ? (canLast(item) || isWaitedFor || item.after.some(isTrigger)) &&
          !item.after.some(({ part }) => part === "lasts")
        : true;
    const given = [...carried, ...local].filter(fits);
    for (const modifier of given) used.add(modifier);
    item.before.splice(0, item.before.length, ...given);
    for (const modifier of local)
      if (item === items.at(-1) && !used.has(modifier)) stop(modifier, "Nothing here lasts for a time.");
  }
  const idle = lead.find((modifier) => (modifier.part === "lasts" || modifier.part === "scope") && !used.has(modifier));
  if (idle) stop(idle, "Nothing here lasts for a time, or is a roll.");
  return { ...segment, lead: lead.filter((modifier) => !used.has(modifier)) };
}
