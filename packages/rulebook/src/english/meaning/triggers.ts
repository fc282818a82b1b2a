import type { Condition, Fact, Group, Limit, Moment, Role } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Event, type Exchange, isEvent, type Ref, type When } from "../syntax.ts";
import { about, factsOf, groupOf, isSpatial } from "./facts.ts";
import { isSame } from "./frame.ts";
import { mention, newScene, pointedAt, type Scene, sideOf } from "./scene.ts";

/** When a clause acts. */
export interface Opening {
  readonly when: Moment;
  readonly watches?: Group;
  readonly if: readonly Condition[];
}

/** The moment of each exchange for the model that does it, and for the model that it is done to. */
const MOMENTS: Readonly<Record<Exchange, readonly [Moment | undefined, Moment | undefined]>> = {
  attacks: ["attacks", "targeted"],
  charges: ["charges", "targeted"],
  hits: ["hits", "is-hit"],
  misses: ["misses", "after-attacked"],
  "after-attack": ["after-attack", "after-attacked"],
  "would-damage": [undefined, "would-take-damage"],
  damages: ["deals-damage", "takes-damage"],
  "would-destroy": [undefined, "would-be-destroyed"],
  destroys: ["destroys", "destroyed"],
};

/** Where the other model can only be an enemy. */
const DECLARED = new Set<Moment>(["attacks", "charges", "targeted", "destroys", "engaged"]);
const HARMS = new Set<string>(["would-damage", "damages", "would-destroy"]);

type Party = "self" | Group | undefined;

function partyOf(ref: Ref | undefined, scene: Scene): Party {
  if (!ref) return undefined;
  // "One or more enemies" sets a trigger off as any one of them does.
  if (ref.ref === "models")
    return groupOf(isSame(ref.bounds, { atLeast: 1 }) ? { ...ref, bounds: undefined } : ref, scene);
  if (ref.ref === "target" || ref.ref === "attacker") return { are: [] };
  // "The enemy" that a trigger opens with is any enemy.
  if (
    ref.ref === "that" &&
    ref.side === "enemy" &&
    ref.words[0]?.word === "the" &&
    scene.cast.size === 0 &&
    !scene.isStale &&
    !scene.isHandedOn
  )
    return { are: [{ is: "enemy" }] };
  if (ref.ref === "it" && !scene.isStale) return "self";
  return pointedAt(ref, scene, "state") === "self"
    ? "self"
    : stop(ref, "A trigger cannot wait on a model that was named before it.");
}

const isParty = (ref: Ref | undefined): boolean =>
  ref?.ref === "target" || ref?.ref === "attacker" || (ref?.ref === "models" && ref.party !== undefined);

function exchangeOf(event: Event, word: When["word"]): Exchange {
  const said = event.event as Exchange;
  if (said === "attacks" && event.isHit) return "hits";
  if (word === "after" && (said === "attacks" || said === "charges")) return "after-attack";
  if (word !== "before" || said === "attacks" || said === "charges") return said;
  return said === "damages" ? "would-damage" : stop(event, "Nothing can be made to happen just before this.");
}

/** Which of the two models the moment happens to: this one, or else the one that is placed by it. */
function focusOf(event: Event, by: Party, on: Party): "by" | "on" {
  if (by === "self" || on === "self")
    return by === on ? stop(event, "It is not clear who does this to whom.") : by === "self" ? "by" : "on";
  const [isByPlaced, isOnPlaced] = [by, on].map((party) => party?.are.some(isSpatial) ?? false);
  if (isByPlaced !== isOnPlaced && !(isByPlaced && HARMS.has(event.event))) return isByPlaced ? "by" : "on";
  const subject = event.subject === "by" ? by : on;
  const isVague = !(by && on) && !isByPlaced && !subject?.are.some(({ is }) => is === "friend");
  if (isVague && (event.event !== "destroys" || event.isOfAttack))
    stop(event, "It does not say whether this model has to take part.");
  return HARMS.has(event.event) && on ? "on" : event.subject;
}

function exchange(event: Event, word: When["word"], scene: Scene): Opening {
  const kind = exchangeOf(event, word);
  const parties = { by: partyOf(event.by, scene), on: partyOf(event.on, scene) };
  // In "when this model hits it", the "it" is someone else.
  if (event.subject === "by" && event.by?.ref === "self" && event.on?.ref === "it") parties.on = { are: [] };
  if (event.isEnemy) parties.by ??= { are: [{ is: "enemy" }] };
  const object = event.subject === "by" ? "on" : "by";
  const isAnyonesAttack =
    event.subject === "by" &&
    event.isOfAttack &&
    typeof parties.on === "object" &&
    sideOf(parties.on, scene) === "friend";
  if (event.isCurrent && event.subject === "on" && typeof parties.on === "object") parties.by ??= "self";
  // On a card, a bare "enemy" is the one that this model fights, and a range is that to this model.
  const subjectRef = event[event.subject];
  const isOpponent =
    subjectRef?.ref === "models" &&
    sideOf(parties[event.subject] ?? "self", scene) === "enemy" &&
    !subjectRef.facts.some(isSpatial);
  if (isOpponent && event.isOfAttack && (event.range.length > 0 || (!subjectRef.count && !subjectRef.plural)))
    parties[object] ??= "self";
  if (event.isIncoming) parties.on ??= "self";
  else if (isParty(event[event.subject])) parties[object] ??= "self";
  else if (!parties[event.subject] && parties[object] !== "self" && !isAnyonesAttack) parties[event.subject] = "self";
  const focus = focusOf(event, parties.by, parties.on);
  const [own, far] = focus === "by" ? [parties.by, parties.on] : [parties.on, parties.by];
  const when =
    MOMENTS[kind][focus === "by" ? 0 : 1] ?? stop(event, "This can be said only of the model that is harmed.");
  const actor: Role = own === "self" ? "self" : "that";
  const isKill = when === "destroys" && own === "self";
  const other: Role = focus === "on" ? "attacker" : isKill ? "that" : "target";
  const facts = far && far !== "self" ? far.are : [];
  if (when === "destroys" && facts.some(({ is }) => is === "friend"))
    stop(event, "Only the destroying of an enemy is a trigger.");
  const isImplied = ({ is }: Fact): boolean =>
    is === "enemy" && DECLARED.has(when) && (own === "self" || when === "destroys");
  const subject = event.subject === focus ? actor : other;
  const where = factsOf(event.where, scene, subject, event);
  const watches =
    own === "self" || !own ? undefined : { ...own, are: [...own.are, ...(subject === "that" ? where : [])] };
  Object.assign(scene, focus === "by" ? { attacker: actor, target: other } : { attacker: other, target: actor });
  if (watches) scene.cast.set("that", sideOf(watches, scene));
  scene.cast.set(
    other,
    sideOf({ are: facts }, scene) ?? (watches && sideOf(watches, scene) !== "friend" ? undefined : "enemy"),
  );
  scene.watched = subject;
  if (kind === "destroys") scene.gone = scene.target;
  const isSaid = event[object] !== undefined && event[object] !== null;
  mention(
    scene,
    event.isOfAttack && !event[event.subject] && !parties[event.subject] ? undefined : subject,
    isSaid ? (subject === actor ? other : actor) : undefined,
  );
  const conditions: Condition[] = [
    ...event.if,
    ...about(
      other,
      facts.filter((fact) => !isImplied(fact)),
    ),
    ...about(
      other,
      factsOf(event.range, scene).map((fact) => ({ ...fact, of: watches && "that" }) as Fact),
    ),
    ...(watches && subject === "that" ? [] : about(subject, where)),
  ];
  if (event.event === "charges" && when !== "charges") conditions.push({ if: "attack", is: "charge" });
  if (kind === "misses" && focus === "on") conditions.push({ if: "attack", is: "hit", not: true });
  if (event.isOfAttack && (HARMS.has(kind) || (kind === "destroys" && event.if.length === 0)))
    conditions.push({ if: "cause", is: "attack" });
  return { when, watches, if: conditions };
}

function engagement(event: Event, scene: Scene): Opening {
  const [on = "self", by] = [partyOf(event.on, scene), partyOf(event.by, scene)];
  const enemy = on === "self" ? by : on;
  if (enemy === "self" || (on !== "self" && by && by !== "self") || (enemy && sideOf(enemy, scene) === "friend"))
    stop(event, "Only an enemy's becoming Engaged with this model is a trigger.");
  scene.cast.set("that", "enemy");
  scene.watched = on === "self" ? "self" : "that";
  mention(scene, scene.watched, by && (on === "self" ? "that" : "self"));
  const facts = (enemy?.are ?? []).filter(({ is }) => is !== "enemy");
  return {
    when: "engaged",
    if: [...about("that", facts), ...about(scene.watched, factsOf(event.where, scene, scene.watched, event))],
  };
}

function befalls(event: Event, word: When["word"], scene: Scene): Opening {
  const when = event.event as Moment;
  if (word === "before" && when !== "would-test-morale") stop(event, "Nothing can be made to happen just before this.");
  if (word === "after" && when === "would-test-morale") stop(event, "Say whether the test is passed or failed.");
  if (event.if.length + event.range.length > 0 || event.isOfAttack || (event.by && when !== "engaged"))
    stop(event, "This has no attack to speak of.");
  if (
    word === "after" &&
    when === "activation-start" &&
    /^activat/.test(event.words.at(-1)?.word ?? "") &&
    !event.words.some((each) => /^(?:begin|start)/.test(each.word))
  )
    stop(event, 'Say "at the start of its activation", or "at the end of its activation".');
  if (event.isEvery) stop(event, "It does not say whose activation this is.");
  if (when === "engaged") return engagement(event, scene);
  if (isParty(event.on)) stop(event, "It is not clear which model this waits on.");
  const on = partyOf(event.on, scene) ?? "self";
  if (on === "self") {
    if (event.on) mention(scene, "self");
    return { when, if: about("self", factsOf(event.where, scene, "self", event)) };
  }
  const watches = { ...on, are: [...on.are, ...factsOf(event.where, scene, undefined, event)] };
  scene.cast.set("that", sideOf(watches, scene));
  scene.watched = "that";
  mention(scene, "that");
  return { when, watches, if: [] };
}

/** The moments that a trigger names, and who is on stage for all of them. */
export function openingsOf(trigger: When, outer: Partial<Scene>): { openings: Opening[]; scene: Scene; limit?: Limit } {
  if (trigger.word === "unless") stop(trigger, 'After "unless", say what is so, such as "it has moved".');
  let subject: Ref | undefined;
  const events = trigger.says.filter(isEvent).map((event): Event => {
    subject = event[event.subject] ?? subject;
    return { ...event, [event.subject]: subject };
  });
  const read = events.map((event) => {
    if (event.isNext) stop(event, 'A "next" activation or attack can only follow from something else.');
    if (Boolean(event.isFirst) !== Boolean(event.per))
      stop(event, 'Say "the first time each round", or each activation or game.');
    const scene = newScene(outer);
    return {
      scene,
      opening: event.event in MOMENTS ? exchange(event, trigger.word, scene) : befalls(event, trigger.word, scene),
    };
  });
  const [{ scene, opening } = stop(trigger, "It does not say when."), ...rest] = read;
  for (const each of rest) {
    if (JSON.stringify(each.opening.watches) !== JSON.stringify(opening.watches))
      stop(trigger, "Give each of these its own sentence.");
    for (const role of scene.cast.keys()) if (!each.scene.cast.has(role)) scene.cast.delete(role);
    if (each.scene.attacker !== scene.attacker) Object.assign(scene, { attacker: undefined, target: undefined });
    scene.gone ??= each.scene.gone;
    scene.other = undefined;
    mention(scene, ...scene.last.filter((who) => who === "self" || scene.cast.has(who as Role)));
  }
  const per = events.find((event) => event.per)?.per;
  if (per && opening.watches)
    stop(trigger, 'It is not clear whether each model has a first time. Say "once per round".');
  return { openings: read.map((each) => each.opening), scene, limit: per && { times: 1, per } };
}
