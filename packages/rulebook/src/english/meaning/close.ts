import type { Clause, Condition, Deed, Moment, StandingClause } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { tidyClause, withKindOfRoll } from "./canonical.ts";
import { mentions } from "./facts.ts";
import { deedsIn, type Frame, isAt, isSame } from "./frame.ts";
import type { Opening } from "./triggers.ts";

/** Takes the bonuses for the attack in hand out of some effects, with the conditions that lead to each. */
function lift(effects: readonly Deed[], path: readonly Condition[], frame: Frame, found: StandingClause[]): Deed[] {
  return effects.flatMap((deed): Deed[] => {
    const boost = frame.boosts.get(deed);
    if (boost) {
      found.push(...boost.clauses.map((clause) => ({ ...clause, if: [...path, ...(clause.if ?? [])] })));
      return [];
    }
    if (deed.do === "if" && !deed.otherwise?.length) {
      const rest = lift(deed.effects, [...path, ...deed.conditions], frame, found);
      return rest.length > 0 ? [{ ...deed, effects: rest }] : [];
    }
    const [outcome, second] = deed.do === "roll" && !deed.who ? deed.outcomes : [];
    if (!outcome || second || outcome.effects.length !== 1 || !outcome.effects.every((each) => frame.boosts.has(each)))
      return [deed];
    return lift(
      outcome.effects,
      [...path, { if: "d6", atLeast: outcome.atLeast, atMost: outcome.atMost }],
      frame,
      found,
    );
  });
}

/** To prevent damage "when it takes damage" is to do so just before. */
function momentFor({ when }: Opening, deeds: readonly Deed[]): Moment {
  if (deeds.some((deed) => deed.do === "prevent") && (when === "takes-damage" || when === "is-hit"))
    return "would-take-damage";
  return deeds.some((deed) => deed.do === "survive") && when === "destroyed" ? "would-be-destroyed" : when;
}

/** Clauses that share a choice or a limit must be one clause. */
function asOne(clauses: readonly StandingClause[]): StandingClause[] {
  for (const each of [clauses, clauses.map(withKindOfRoll)]) {
    const [first] = each;
    if (first && each.every((clause) => isSame(clause.if, first.if)))
      return [{ ...first, effects: each.flatMap(({ effects }) => effects) }];
  }
  return [...clauses];
}

const isOfBothKinds = (clause: Clause): boolean =>
  ["melee", "ranged"].every((is) => clause.if?.some((each) => each.if === "attack" && each.is === is && !each.not));

/** The clauses that a frame has come to. With `keepsMoment`, a bonus for the attack in hand stays under its trigger. */
export function close(frame: Frame, isLimited: boolean, keepsMoment = false): Clause[] {
  const { roll, save } = frame.forks;
  if (save || roll?.outcomes.length === 0) stop(save ?? roll?.said ?? frame, "It does not say what the roll does.");
  if (frame.needsLimit && !isLimited)
    stop(
      frame.needsLimit,
      'It does not say when this happens, or how often. Add a trigger, "as an Action", or "once per round".',
    );
  if (frame.reach !== undefined) stop(frame, "It gives a range, but nothing is chosen within it.");
  if (deedsIn(frame.effects).some((deed) => deed.do === "if" && deed.effects.length === 0 && !deed.otherwise?.length))
    stop(frame, "A condition here has nothing that hangs on it. Put it in the sentence of its effect.");
  const isShared = frame.may || isLimited;
  const lifted: StandingClause[] = [];
  const rest = lift(frame.effects, [], frame, lifted);
  const isKept = lifted.length > 0 && ((rest.length > 0 && isShared) || frame.choose || keepsMoment);
  const effects = isKept ? frame.effects : rest;
  const deeds = deedsIn(effects);
  for (const deed of deeds) {
    if (deed.do === "test" && deed.of === "quality" && !deed.passed?.length && !deed.failed?.length)
      stop(frame, "It does not say what passing or failing the Quality test does.");
    const boost = frame.boosts.get(deed);
    if (boost && !boost.isGrantable)
      stop(boost, "This bonus comes too late to hang on a choice or a test. Give it its own sentence.");
  }
  if (frame.choose && !mentions(effects, "chosen")) stop(frame, "It does not say what happens to what is chosen.");
  const inHand = (opening: Opening): Condition[] => [
    ...opening.if.filter((each) => !isSame(each, { if: "cause", is: "attack" })),
    ...(opening.when === "charges" ? [{ if: "attack", is: "charge" } as const] : []),
  ];
  const standings = frame.openings
    .flatMap((opening) =>
      [...frame.standings, ...(isKept ? [] : lifted)].map((clause) => ({
        ...clause,
        if: [...inHand(opening), ...frame.if, ...(clause.if ?? [])],
      })),
    )
    .map((clause) => tidyClause({ ...clause, may: frame.may }) as StandingClause);
  const shared = isShared ? asOne(standings) : standings;
  if (frame.may && shared.length > 1 && !isLimited)
    stop(frame, "One choice cannot cover bonuses that have different conditions.");
  const triggered =
    effects.length === 0
      ? []
      : frame.openings.map((opening) => {
          const when = momentFor(opening, deeds);
          const cause =
            opening.when === "is-hit" && when !== opening.when ? [{ if: "cause", is: "attack" } as const] : [];
          const { choose, may, free } = frame;
          return tidyClause({
            when,
            watches: opening.watches,
            if: [...opening.if, ...cause, ...frame.if],
            choose,
            may,
            free,
            effects,
          } as Clause);
        });
  if (shared.length + triggered.length === 0)
    stop(frame, isAt(frame, "action") ? "It does not say what the Action does." : "It does not say what happens.");
  if ([...shared, ...triggered].some(isOfBothKinds)) stop(frame, "No attack is both melee and ranged.");
  return [...shared.map(withKindOfRoll), ...triggered];
}
