import type { Roster } from "coffin-canyon/forces";
import type { JSX } from "preact";

const VIEWS = { units: "Units", roster: "Roster", cards: "Cards", lists: "My lists" } as const;

export type View = keyof typeof VIEWS;

export const pointsOf = ({ cost, budget }: Roster): string =>
  budget === null ? `${cost} points` : `${cost} of ${budget} points`;
export const modelsIn = ({ cards }: Roster): string => `${cards.length} ${cards.length === 1 ? "model" : "models"}`;

interface TotalBarProps {
  readonly roster: Roster;
  readonly view: View;
  readonly onView: (view: View) => void;
}

/** What is always in view: the total, why the roster is not legal, and the way to each other view. */
export function TotalBar({ roster, view, onView }: TotalBarProps): JSX.Element {
  const { cost, budget, cards, problems, questions = [] } = roster;
  const open = questions.filter(({ isAnswered }) => !isAnswered).length;
  return (
    <div class="forces-bar no-print">
      <nav aria-label="Views of the roster">
        {(Object.keys(VIEWS) as View[]).map((one) => (
          <button key={one} type="button" aria-current={one === view ? "true" : undefined} onClick={() => onView(one)}>
            {VIEWS[one]}
          </button>
        ))}
      </nav>
      <div role="status">
        <p class="forces-total">
          <span>
            <strong>{pointsOf(roster)}</strong>, {modelsIn(roster)}
            {open > 0 && `, ${open} ${open === 1 ? "question" : "questions"}`}
          </span>{" "}
          {problems.length > 0 && <span class="badge tone-danger">Not legal</span>}
          {problems.length === 0 && cards.length > 0 && <span class="badge tone-thyr">Legal</span>}
        </p>
        {problems.length > 0 && (
          <p class="forces-problem">
            {problems
              .slice(0, 2)
              .map(({ message }) => message)
              .join(" ")}
            {problems.length > 2 && ` And ${problems.length - 2} more.`}
          </p>
        )}
      </div>
      <div class={budget !== null && cost > budget ? "forces-gauge over" : "forces-gauge"} aria-hidden="true">
        <div style={{ width: `${budget ? Math.min(100, (100 * cost) / budget) : 0}%` }} />
      </div>
    </div>
  );
}
