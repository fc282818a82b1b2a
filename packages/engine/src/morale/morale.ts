import { planFlight } from "../board/free-moves.ts";
import { completeMove } from "../board/movement.ts";
import { allWithin } from "../board/space.ts";
import { watchers } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer, notify, ownAnswer, protectionOf, shrugsOff, watcherAnswer } from "../dispatch/kit.ts";
import type { Point } from "../geometry/points.ts";
import type { MoraleEvent, MoraleState } from "../machines/morale.ts";
import { stepMorale } from "../machines/steps.ts";
import type { Citation } from "../play/events.ts";
import { announce, type Play } from "../play/play.ts";
import { asWritten } from "../play/wording.ts";
import { testQuality } from "../rolls/quality-test.ts";
import { takeTriggered, takeUp, useUpTaken } from "../state/effects.ts";
import { type Effect, inPlay, inSight, type Model } from "../state/state.ts";
import type { Morale } from "../state/view.ts";

const STATES: Record<Exclude<Morale, "steady">, readonly [fresh: MoraleState, recovering: MoraleState]> = {
  shaken: ["shaken.fresh", "shaken.recovering"],
  panicked: ["panicked.fresh", "panicked.recovering"],
};
const NAMES: Record<Morale, string> = { steady: "steady again", shaken: "Shaken", panicked: "Panicked" };

export function moraleStateOf({ morale, recovering }: Model): MoraleState {
  return morale === "steady" ? morale : STATES[morale][recovering ? 1 : 0];
}

function moraleIn(state: MoraleState): Morale {
  if (state === "steady") return state;
  return state.startsWith("shaken") ? "shaken" : "panicked";
}

/** Sends the model's morale machine an event, and carries out what it calls for. */
export function sendMorale(
  play: Play,
  model: Model,
  event: MoraleEvent["type"],
  cite: Citation,
  source: Point | null = null,
): void {
  const step = stepMorale(moraleStateOf(model), event);
  if (!step) return;
  const before = model.morale;
  const morale = moraleIn(step.state);
  model.morale = morale;
  model.recovering = step.state.endsWith("recovering");
  if (morale !== before) play.log?.add({ type: "morale", morale }, cite, model, `${model.name} is ${NAMES[morale]}.`);
  if (step.effects.includes("flee")) flee(play, model, source);
}

const PANICKED: Citation = { rule: "panicked" };

function flee(play: Play, model: Model, source: Point | null): void {
  // Others see the Panic where it happens, and may themselves run, and block the way, before the model does.
  notify(play, model, HOOK.panics, model);
  spreadFear(play, model);
  if (!inPlay(model)) return;
  const route = planFlight(play, model, source);
  if (route === false) sendMorale(play, model, "CORNERED", PANICKED);
  else completeMove(play, model, route, "flight", { ...PANICKED, ruling: "flight" });
}

function ignoresShaken(play: Play, model: Model): boolean {
  const protection = protectionOf(play, model, "shaken");
  if (protection) play.log?.note({ rule: "shaken" }, model, `${model.name} cannot be Shaken, by ${protection}.`);
  if (protection) return true;
  // The model's own rule answers the round's first result, even where that does it no good.
  const own = ownAnswer(play, model, HOOK["ignore-shaken"], model);
  if (
    model.morale !== "steady" ||
    (!own && !watchers(play, HOOK["ignore-shaken"]).some(({ model: other }) => inSight(other)))
  )
    return false;
  const dread = firstAnswer(play, model, HOOK["cannot-ignore-shaken"], model);
  if (dread) {
    announce(play, dread.rule, model, "cannot ignore a Shaken result");
    return false;
  }
  const help = own ?? watcherAnswer(play, model, HOOK["ignore-shaken"], model);
  if (help) announce(play, own ? asWritten(own.rule) : help.rule, model, "ignores the Shaken result");
  return help !== undefined;
}

/** Whether something turns a Panic into a Shaken result. If so, says so. */
function stopsShortOfPanic(play: Play, model: Model, source: Point | null): boolean {
  const nerve = firstAnswer(play, model, HOOK["ignore-panic"], model);
  if (nerve) announce(play, asWritten(nerve.rule), model, "does not Panic");
  else if (shrugsOff(play, model, PANICKED)) return true;
  else if (planFlight(play, model, source) !== false) return false;
  else play.log?.note(PANICKED, model, `${model.name} cannot flee, so its Panic becomes a Shaken result.`);
  return true;
}

function suffer(play: Play, model: Model, event: MoraleEvent["type"], cite: Citation, source: Point | null): void {
  if (!inPlay(model) || model.card.flags.includes("ignores-morale")) return;
  const step = stepMorale(moraleStateOf(model), event);
  if (step && moraleIn(step.state) === "panicked") {
    if (stopsShortOfPanic(play, model, source)) shake(play, model, cite);
    else sendMorale(play, model, event, { ...PANICKED, ruling: "panic" }, source);
  } else if (!ignoresShaken(play, model)) {
    if (step) sendMorale(play, model, event, cite);
    else play.log?.note(cite, model, `${model.name} is ${NAMES[model.morale]} already.`);
  }
}

export function shake(play: Play, model: Model, cite: Citation): void {
  suffer(play, model, "SHAKE", cite, null);
}

export function panic(play: Play, model: Model, cite: Citation, source?: Model): void {
  suffer(play, model, "BREAK", cite, source && source !== model ? source.at : null);
}

export function calm(play: Play, model: Model, cite: Citation): void {
  sendMorale(play, model, "CALM", cite);
}

export interface MoraleTest {
  /** What the model would run from. */
  readonly source?: Point | null;
  /** The result that the rule names, which a failure then has in place of the usual one. */
  readonly instead?: (() => void) | undefined;
  readonly dice?: readonly Effect[];
}

/** Tests Morale and resolves a failure. Returns whether the model holds. */
export function testMorale(
  play: Play,
  model: Model,
  cite: Citation,
  { source = null, instead, dice }: MoraleTest = {},
): boolean {
  if (!inPlay(model) || shrugsOff(play, model, cite)) return true;
  if (model.card.flags.includes("ignores-morale")) {
    play.log?.note({ rule: "testing-morale" }, model, `${model.name} ignores Morale, by its card.`);
    return true;
  }
  notify(play, model, HOOK["would-test-morale"], model);
  if (!inPlay(model)) return true;
  const waiting = takeTriggered(model, "morale");
  takeUp(model, "morale");
  const result = testQuality(play, model, "morale", cite, dice?.length ? [...waiting, ...dice] : waiting);
  useUpTaken(model, "morale");
  play.log?.note(
    { rule: "testing-morale" },
    model,
    `${model.name} ${result === "passed" ? "passes" : "fails"} the Morale test.`,
  );
  notify(play, model, result === "passed" ? HOOK["passes-morale"] : HOOK["fails-morale"], model);
  if (result === "passed") return true;
  if (instead) instead();
  else {
    const breaks = result === "critical-failure" && firstAnswer(play, model, HOOK.breaksOnOnes, model);
    suffer(play, model, breaks ? "BREAK" : "FAIL_TEST", { rule: "testing-morale", ruling: "panic" }, source);
  }
  return false;
}

/** Cascading Fear, where the scenario turns it on. */
export function spreadFear(play: Play, origin: Model): void {
  if (!play.state.options.cascade) return;
  const cite = { rule: "cascading-fear", ruling: "cascade" };
  const { quality, inches } = play.rules.numbers.cascade;
  const startsChain = play.cascade === null;
  const tested = play.cascade ?? new Set();
  play.cascade = tested.add(origin);
  const frail = play.state.models.filter(
    (model) => inPlay(model) && model !== origin && (model.quality <= quality || model.card.types.includes("grunt")),
  );
  for (const model of allWithin(play, origin, frail, inches, cite.rule)) {
    if (tested.has(model)) continue;
    tested.add(model);
    testMorale(play, model, cite, { source: origin.at });
  }
  if (startsChain) play.cascade = null;
}
