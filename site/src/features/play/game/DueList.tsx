import type { GameView, ModelCorrection, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { ReferenceContext } from "../reference.ts";
import { type Due, dueIn, leftToPlayers, refreshing } from "./due.ts";

interface DueProps {
  readonly state: GameView;
  readonly rules: Rules;
}

type Correct = ((order: ModelCorrection) => void) | undefined;

export function DueItem({ due, open, correct }: { due: Due; open?: boolean; correct?: Correct }): JSX.Element {
  const { title, text, rule, byHand, clearing } = due;
  return (
    <div class="play-due-item">
      <details open={open}>
        <summary>
          {title} {byHand && <span class="play-token tone-danger">You play this</span>}
        </summary>
        <p>
          {text} {rule && <RuleLink rule={rule}>Full rule</RuleLink>}
        </p>
      </details>
      {correct && clearing && (
        <button type="button" class="button small" onClick={() => correct(clearing.order)}>
          {clearing.label}
        </button>
      )}
    </div>
  );
}

/** What bears on one model's activation. With `correct` the players deal with it themselves, and it is spelled out. */
export function DueNow({
  state,
  rules,
  model,
  correct,
}: DueProps & { model: ModelView; correct?: Correct }): JSX.Element | null {
  const reference = useContext(ReferenceContext);
  const own = dueIn(state, rules, reference).filter((due) => due.model === model.id);
  const all = [...own, ...(correct ? refreshing(model, rules) : leftToPlayers(model, rules, reference))];
  if (all.length === 0) return null;
  return (
    <section class="play-due" aria-label="Due now">
      {all.map((due, place) => (
        <DueItem key={due.title} due={due} open={correct !== undefined && place === 0} correct={correct} />
      ))}
    </section>
  );
}

/** All that is coming, folded away. */
export function Reminders({ state, rules }: DueProps): JSX.Element | null {
  const all = dueIn(state, rules, useContext(ReferenceContext));
  if (all.length === 0) return null;
  return (
    <details class="card play-fold">
      <summary>Reminders ({all.length})</summary>
      {all.map((due) => (
        <DueItem key={due.title} due={due} />
      ))}
    </details>
  );
}
