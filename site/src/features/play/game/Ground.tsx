import type { GameView, ObjectiveView } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { ReferenceContext, terrainTags } from "../reference.ts";
import { nameOf, sideName } from "./names.ts";

function standing(state: GameView, { kind, status, heldBy, controller, contested, burn }: ObjectiveView): string {
  if (status !== "in-play") return `${kind}, ${status}`;
  const owner = heldBy
    ? `with ${nameOf(state, heldBy)}`
    : controller
      ? `held by ${sideName(state, controller)}`
      : "unclaimed";
  return [kind, owner, contested && "contested", burn !== "dormant" && `Thyrburn ${burn}`].filter(Boolean).join(", ");
}

/** The objectives and terrain as they stand. */
export function Ground({ state }: { readonly state: GameView }): JSX.Element | null {
  const tags = terrainTags(useContext(ReferenceContext));
  const { objectives, terrain } = state;
  if (objectives.length + terrain.length === 0) return null;
  return (
    <details class="card play-fold" open={!state.board}>
      <summary>Objectives and terrain</summary>
      <ul class="play-plain">
        {objectives.map((objective) => (
          <li key={objective.id}>
            <strong>{objective.name}:</strong> {standing(state, objective)}
          </li>
        ))}
        {terrain.map(({ id, name, is, quality }) => (
          <li key={id} class="play-abilities">
            <strong>{name}:</strong>
            {is.length === 0 && "open ground"}
            {tags
              .filter((tag) => is.includes(tag.id))
              .map((tag) => (
                <RuleLink key={tag.id} rule={tag.key}>
                  {tag.name}
                </RuleLink>
              ))}
            {quality !== null && <span>Quality {quality}</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}
