import type { Bounds, Deed } from "../../core/index.ts";
import { stop } from "../stop.ts";
import type { Outcome } from "../syntax.ts";
import { deedsIn, type Frame } from "./frame.ts";
import { isGroup, mention, pointedAt, sideOf } from "./scene.ts";
import type { Thread } from "./subjects.ts";

const FACES = [1, 2, 3, 4, 5, 6];

function rollBranch(frame: Frame, bounds: Bounds, at: Outcome): Deed[] {
  const { atLeast = 1, atMost = 6 } = bounds;
  if (typeof atLeast !== "number" || typeof atMost !== "number" ? false : atLeast < 1 || atMost > 6 || atLeast > atMost)
    stop(at, "A d6 shows 1 to 6.");
  if (!frame.forks.roll) {
    const said = at.words.map(({ word }) => word).join(" ");
    if (frame.scene.attacker && /roll|result|score|with/.test(said) && !/^on |d6/.test(said))
      stop(at, 'This could be one of the attack\'s own dice. Say "roll a d6" first.');
    frame.forks.roll = { outcomes: [], said: at };
    frame.into.push({ do: "roll", outcomes: frame.forks.roll.outcomes });
  }
  const { outcomes } = frame.forks.roll;
  const effects: Deed[] = [];
  outcomes.push({
    atLeast: atLeast === 1 && atMost !== 1 ? undefined : atLeast,
    atMost: atMost === 6 && atLeast !== 1 ? undefined : atMost,
    effects,
  });
  frame.forks.otherwise = () => {
    const left = FACES.filter(
      (face) => !outcomes.some((each) => face >= Number(each.atLeast ?? 1) && face <= Number(each.atMost ?? 6)),
    );
    const [first = 0, last = 0] = [left[0], left.at(-1)];
    return last - first + 1 === left.length &&
      outcomes.every((each) => typeof (each.atLeast ?? each.atMost) === "number")
      ? rollBranch(frame, { atLeast: first, atMost: last }, at)
      : stop(at, "Name the other results.");
  };
  return effects;
}

function testBranch(frame: Frame, outcome: Outcome, thread: Thread): Deed[] {
  const { test } = frame.forks;
  if (!test) return stop(outcome, "No test comes before this.");
  const { scene } = frame;
  if (outcome.who && outcome.who.ref !== "it" && pointedAt(outcome.who, scene, "state") !== test.who)
    stop(outcome.who, "This is not the model that tests.");
  const tested = isGroup(test.who) ? "that" : test.who;
  if (isGroup(test.who)) scene.cast.set("that", sideOf(test.who, scene));
  // Inside a test, `that` is the model that took it.
  else if (tested !== "that" && scene.cast.delete("that")) scene.other = undefined;
  if (isGroup(test.who) && scene.gone === "that") scene.gone = undefined;
  mention(scene, tested);
  if (tested === "self") scene.other = undefined;
  Object.assign(thread, { subject: tested, isFinite: false });
  frame.forks.otherwise = () => {
    mention(scene, tested);
    return outcome.on === "failed" ? test.passed : test.failed;
  };
  return outcome.on === "failed" ? test.failed : test.passed;
}

/** Sends the effects that follow into the branch that an outcome names. */
export function enterBranch(outcome: Outcome, frame: Frame, thread: Thread): void {
  if (outcome.on === "done") {
    if (!frame.may && frame.openings[0]?.when !== "action") stop(outcome, 'No "may" comes before this.');
    if (frame.into.at(-1)?.do === "move" && frame.into.length > 1)
      stop(outcome, "A move that is declined cannot be told from one that is made.");
    frame.isAgreed = true;
    return;
  }
  if (outcome.on === "anyway") {
    const [first] = deedsIn(frame.effects).filter((deed) => deed.do !== "if");
    if (frame.may && (first?.do !== "move" || first.toward || first.away))
      stop(outcome, 'A "may" covers all that follows its trigger.');
    frame.may = undefined;
    frame.into = frame.effects;
    frame.branch = undefined;
    return;
  }
  if (outcome.on === "otherwise") {
    if (frame.may && frame.branch !== "outcome")
      stop(outcome, "Nothing can be made to happen where the player declines.");
    frame.into = frame.forks.otherwise?.() ?? stop(outcome, "No condition, test or roll comes before this.");
    frame.forks.otherwise = undefined;
  } else
    frame.into =
      outcome.on === "roll" ? rollBranch(frame, outcome.bounds ?? {}, outcome) : testBranch(frame, outcome, thread);
  frame.branch = "outcome";
}
