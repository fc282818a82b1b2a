import type { DiceSource } from "@coffin-canyon/dice";
import { InputError } from "@coffin-canyon/rulebook/core";
import type { Chooser } from "../play/choices.ts";
import { createPlay, type Log, type Play } from "../play/play.ts";
import type { CompiledRules } from "../rules/types.ts";
import type { State } from "../state/state.ts";
import { checkpoint } from "./checkpoint.ts";
import type { Fall } from "./falls.ts";
import { ALWAYS, multiply, type Ratio } from "./fraction.ts";
import { fewestFalls, type Grouping } from "./grouping.ts";

const MOST_TRIES = 300_000;
/** A chain of rolls with this many combinations would use up the tries anyway, so it is refused at once. */
const MOST_COMBINATIONS = 20 * MOST_TRIES;

/** A roll on the way to the present try, and which of its falls is being tried. */
interface Fork {
  readonly falls: readonly Fall[];
  readonly combinations: number;
  taken: number;
}

function tooManyOutcomes(): InputError {
  return new InputError(
    "too-many-outcomes",
    `These rolls can fall in more than ${MOST_TRIES} ways that differ, which is too many for exact odds.`,
  );
}

/** Runs rule code once for each way that its dice can fall. */
export class Explorer {
  readonly #rules: CompiledRules;
  readonly #choose: Chooser;
  readonly #grouping: Grouping;
  #tries = 0;

  constructor(rules: CompiledRules, choose: Chooser, grouping: Grouping = fewestFalls) {
    this.#rules = rules;
    this.#choose = choose;
    this.#grouping = grouping;
  }

  /** `note` sees the state as each try leaves it. The state is then put back, so it must not be frozen or shared. */
  explore<Result>(
    state: State,
    work: (play: Play) => Result,
    note: (chance: Ratio, result: Result) => void,
    log: Log | null = null,
  ): void {
    const forks: Fork[] = [];
    let depth = 0;
    let chance = ALWAYS;
    const dice: DiceSource = {
      roll: (count, sides) => {
        let fork = forks[depth];
        if (!fork) {
          const falls = this.#grouping(play, count, sides);
          fork = { falls, combinations: falls.length * (forks.at(-1)?.combinations ?? 1), taken: 0 };
          if (fork.combinations > MOST_COMBINATIONS) throw tooManyOutcomes();
          forks.push(fork);
        }
        const fall = fork.falls[fork.taken] as Fall;
        chance = depth++ === 0 ? fall.chance : multiply(chance, fall.chance);
        return fall.faces.slice();
      },
    };
    const play = createPlay(state, this.#rules, dice, this.#choose, log);
    const restore = checkpoint(play);
    do {
      if (++this.#tries > MOST_TRIES) throw tooManyOutcomes();
      depth = 0;
      const result = work(play);
      note(chance, result);
      restore();
    } while (advance(forks));
  }
}

/** Moves on to the next try, as an odometer does. False after the last. */
function advance(forks: Fork[]): boolean {
  for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
    if (++fork.taken < fork.falls.length) return true;
    forks.pop();
  }
  return false;
}
