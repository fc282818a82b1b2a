import type { Action, Choice, Game, GameEvent } from "coffin-canyon";

// The engine is asked what each answer would do, and the answer is taken back. No rule is worked out here.

/** Looks at the game after some actions, and leaves it as it was. Undefined if one is refused. */
export function peek<Seen>(
  game: Game,
  actions: readonly Action[],
  look: (events: GameEvent[]) => Seen,
): Seen | undefined {
  const events: GameEvent[] = [];
  let taken = 0;
  try {
    for (const action of actions) {
      const outcome = game.apply(action);
      if (!outcome.ok) return undefined;
      events.push(...outcome.events);
      taken++;
    }
    return look(events);
  } finally {
    for (; taken > 0; taken--) game.undo();
  }
}

export const answer = (option: string): Action => ({ type: "choose", option });

/** Faces that stand for a throw with so many Successes, 6s and 1s. */
export function standIn({ count = 0, successOn = 0 }: Choice, successes: number, sixes = 0, ones = 0): number[] {
  return Array.from({ length: count }, (_, place) => {
    if (place < successes) return place < sixes ? 6 : successOn;
    return place - successes < ones ? 1 : Math.max(1, successOn - 1);
  });
}

export const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, index) => index);

/** One answer of each kind that a choice can tell apart. Null where they cannot be listed. */
function answersTo(choice: Choice): Action[] | null {
  const { kind, options, count = 0, successOn } = choice;
  const ids = options.map(({ id }) => id);
  if (kind === "question") return ["no", "yes"].map(answer);
  if (kind === "select") return [[], ids, ...ids.map((id) => [id])].map((some) => ({ type: "choose", options: some }));
  if (kind !== "dice") return ids.map(answer);
  if (!successOn) return null;
  const throws = upTo(count).flatMap((successes) => [
    standIn(choice, successes, 0, count - successes),
    ...[...new Set([0, Math.min(1, successes), successes])].map((sixes) => standIn(choice, successes, sixes)),
  ]);
  return throws.map((dice) => ({ type: "choose", dice }));
}

/** Past so many looks, a question is simply asked. */
const MOST_LOOKS = 200;

/** The answer to give unasked, where the waiting question's answer cannot change anything that follows. */
export function idleAnswer(game: Game): Action | undefined {
  const { choice } = game;
  const [first, ...others] = (choice && ["question", "select"].includes(choice.kind) && answersTo(choice)) || [];
  if (!first) return undefined;
  // Dice entered by hand, so that every throw is tried and no coming one is seen.
  const trial = game.fork({ dice: "manual" });
  let looks = 0;
  const outlook = (path: readonly Action[]): { shape: string; next: Choice | null } | undefined =>
    peek(trial, path, () => ({ shape: JSON.stringify([trial.state, trial.choice]), next: trial.choice }));

  function endAlike(one: readonly Action[], other: readonly Action[]): boolean {
    if (++looks > MOST_LOOKS) return false;
    const [seen, rival] = [outlook(one), outlook(other)];
    if (seen?.shape !== rival?.shape) return false;
    if (!seen?.next) return true;
    return answersTo(seen.next)?.every((next) => endAlike([...one, next], [...other, next])) ?? false;
  }
  return others.every((other) => endAlike([first], [other])) ? first : undefined;
}
