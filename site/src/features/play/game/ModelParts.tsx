import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { conditionsOf, spentBy } from "./conditions.ts";
import { inches } from "./names.ts";

interface ModelProps {
  readonly model: ModelView;
}

/** Quality as pips and as a number. */
export function Quality({ model: { quality, card } }: ModelProps): JSX.Element {
  const pips = Array.from({ length: Math.max(quality, card.quality) }, (_, index) => index < quality);
  return (
    <span class="play-quality" role="img" aria-label={`Quality ${quality} of ${card.quality}`}>
      <b>Q{quality}</b>
      {pips.map((isLeft, index) => (
        <i key={index} class={isLeft ? "left" : undefined} />
      ))}
    </span>
  );
}

export function Stats({ model }: ModelProps): JSX.Element {
  const { defense, move, range } = model.card;
  return (
    <p class="play-stats">
      <Quality model={model} />
      <span>Defense {defense}</span>
      <span>Move {inches(move)}</span>
      {range ? <span>Range {inches(range)}</span> : null}
    </p>
  );
}

export function Abilities({ model: { card }, rules }: ModelProps & { readonly rules: Rules }): JSX.Element {
  return (
    <p class="play-abilities">
      {card.types.map((id) => (
        <RuleLink key={id} rule={id} />
      ))}
      {card.abilities.map((ability) => {
        const x = rules.xOf(ability);
        return (
          <RuleLink key={ability.id} rule={ability.id}>
            {rules.nameOf(ability.id)}
            {x === undefined ? "" : `(${x})`}
          </RuleLink>
        );
      })}
      {card.reminders?.map(({ name }) => (
        <span key={name}>{name}</span>
      ))}
    </p>
  );
}

/** Morale, conditions and spent abilities. Inside a button or summary they cannot be links. */
export function Conditions({
  state,
  model,
  linked,
}: ModelProps & { readonly state: GameView; readonly linked?: boolean }): JSX.Element {
  const all = [...conditionsOf(state, model), ...(model.status === "in-play" ? spentBy(model) : [])];
  return (
    <span class="play-conditions">
      {all.map(({ label, tone, rule }, index) => (
        <span key={index} class={`badge tone-${tone}`}>
          {linked ? <RuleLink rule={rule}>{label}</RuleLink> : label}
        </span>
      ))}
    </span>
  );
}
