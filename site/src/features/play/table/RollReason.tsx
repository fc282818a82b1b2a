import type { Choice, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { RuleLink, RulingLink } from "../../../ui/RuleLink.tsx";
import { nameOf } from "../game/names.ts";

/** Whose roll it is, what it is for, and what makes up the pool. */
export function RollReason({ state, roll }: { readonly state: GameView; readonly roll: Choice }): JSX.Element {
  const pool = (roll.pool ?? []).filter(({ amount }) => amount !== 0);
  return (
    <p class="small play-roll-reason">
      <strong>
        {roll.model && `${nameOf(state, roll.model)}, `}for <RuleLink rule={roll.rule} />.
      </strong>
      {pool.map(({ label, amount, ruling }, index) => (
        <span key={index}>
          {index > 0 ? (amount < 0 ? ", −" : ", +") : " "}
          {Math.abs(amount)} {label}
          {ruling && " "}
          {ruling && <RulingLink id={ruling} />}
        </span>
      ))}
    </p>
  );
}
