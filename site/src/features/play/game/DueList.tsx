import type { GameView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { ReferenceContext } from "../reference.ts";
import { type Due, dueIn } from "./due.ts";

export function DueItem({ due: { title, text, rule, byHand, isNow } }: { readonly due: Due }): JSX.Element {
  return (
    <details class="play-due-item" open={isNow}>
      <summary>
        {title} {byHand && <span class="badge tone-danger">Not automated</span>}
      </summary>
      <p>
        {text} {rule && <RuleLink rule={rule}>Full rule</RuleLink>}
      </p>
    </details>
  );
}

/** Reminders of what is coming, with the text of each. */
export function DueList({ state, rules }: { readonly state: GameView; readonly rules: Rules }): JSX.Element | null {
  const all = dueIn(state, rules, useContext(ReferenceContext));
  if (all.length === 0) return null;
  return (
    <section class="notice warning play-due" aria-label="Due">
      <h2 class="eyebrow">Due</h2>
      {all.map((due) => (
        <DueItem key={due.title} due={due} />
      ))}
    </section>
  );
}
