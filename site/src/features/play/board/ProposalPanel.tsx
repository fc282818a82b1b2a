import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { JSX } from "preact";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { Traits } from "../game/Ground.tsx";
import { counted, inches, nameOf } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import { terrainAt } from "./layout.ts";
import { chanceIn, percent } from "./offers.ts";
import type { Proposal } from "./proposals.ts";

interface ProposalPanelProps {
  readonly state: GameView;
  readonly rules: Rules;
  readonly model: ModelView;
  readonly proposal: Proposal;
  /** The id of what it moves up to. */
  readonly toward: string | undefined;
  readonly confirm: () => void;
  readonly cancel: () => void;
}

function costOf({ preview: { actions, inchesLeft }, arrives }: Proposal): string {
  const cost = actions > 0 ? counted(actions, "Action") : "No Action";
  return [cost, inchesLeft > 0 && `${inches(inchesLeft)} left for later`, !arrives && "as far as one Move goes"]
    .filter(Boolean)
    .join(" · ");
}

/** A move with what it costs and risks, before it is made. */
export function ProposalPanel({
  state,
  rules,
  model,
  proposal,
  toward,
  confirm,
  cancel,
}: ProposalPanelProps): JSX.Element {
  const { action, preview, path, arrives } = proposal;
  const end = path.at(-1);
  const ground = end && action.type !== "use" ? terrainAt(state, end).filter(({ is }) => is.length > 0) : [];
  const harms = (preview.outcomes ?? [])
    .map((odds) => ({ id: odds.model, ...chanceIn(odds) }))
    .filter(({ hurt }) => hurt > 0);
  const aim = toward ? ` ${arrives ? "to" : "toward"} ${nameOf(state, toward)}` : "";
  const verb = action.type === "use" ? rules.nameOf(action.ability) : preview.inches > 0 ? "Move" : "Place";
  return (
    <Panel
      state={state}
      side={model.side}
      model={model}
      title={preview.inches > 0 ? `${verb} ${inches(preview.inches)}${aim}` : `${verb} here`}
      note={costOf(proposal)}
    >
      <ul class="play-risks" aria-label="Risks">
        {preview.tests.map(({ rule, dice, model: tested }, place) => (
          <li key={place} class="is-risk">
            {nameOf(state, tested ?? model.id)} tests for <RuleLink rule={rule}>{rules.nameOf(rule)}</RuleLink>, with{" "}
            {dice} {dice === 1 ? "die" : "dice"}.
          </li>
        ))}
        {harms.map(({ id, hurt, removed }) => (
          <li key={id} class="is-risk">
            {nameOf(state, id)}: {percent(hurt)} to be hurt{removed > 0 && `, ${percent(removed)} to be removed`}.
          </li>
        ))}
        {ground.map((piece) => (
          <li key={piece.id} class="play-abilities">
            Ends in {piece.name}: <Traits piece={piece} />
          </li>
        ))}
        {preview.tests.length + harms.length + ground.length === 0 && (
          <li class="hint">Open ground, and no test on the way.</li>
        )}
      </ul>
      <div class="play-buttons play-last">
        <button type="button" class="button" onClick={cancel}>
          Cancel
        </button>
        <button type="button" class="button primary" onClick={confirm}>
          Confirm
        </button>
      </div>
    </Panel>
  );
}
