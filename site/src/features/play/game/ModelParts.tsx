import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { EitherBookLink as RuleLink } from "../../supplement/EitherBookLink.tsx";
import { conditionsOf } from "./conditions.ts";
import { inches } from "./names.ts";

interface ModelProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly model: ModelView;
}

export function statsOf({ quality, card: { quality: full, defense, move, range } }: ModelView): string {
  const weapon = range ? ` · Range ${inches(range)}` : "";
  return `Quality ${quality}${quality === full ? "" : ` of ${full}`} · Defense ${defense} · Move ${inches(move)}${weapon}`;
}

export function Abilities({ model: { card }, rules }: Omit<ModelProps, "state">): JSX.Element {
  return (
    <p class="play-abilities">
      {card.types.map((id) => (
        <RuleLink key={id} rule={id}>
          {rules.nameOf(id)}
        </RuleLink>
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

/** Morale, statuses and spent abilities. Inside a button they cannot be links. */
export function Conditions({ state, rules, model, linked }: ModelProps & { readonly linked?: boolean }): JSX.Element {
  return (
    <span class="play-conditions">
      {conditionsOf(state, rules, model).map(({ label, tone, rule }, index) => (
        <span key={index} class={`play-token tone-${tone}`}>
          {linked ? <RuleLink rule={rule}>{label}</RuleLink> : label}
        </span>
      ))}
    </span>
  );
}

/** A model's card as it stands. */
export function ModelCard(props: ModelProps): JSX.Element {
  return (
    <div class="play-card">
      <p>{statsOf(props.model)}</p>
      <Abilities {...props} />
      <Conditions {...props} linked />
    </div>
  );
}
