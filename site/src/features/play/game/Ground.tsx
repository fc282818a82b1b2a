import type { GameView, ObjectiveView, TerrainView } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { ReferenceContext, terrainTags } from "../reference.ts";
import { nameOf, sideName } from "./names.ts";

const BURNS: Partial<Record<ObjectiveView["burn"], string>> = {
  feeding: "being fed Thyr",
  burning: "burning Thyr",
  wrecked: "wrecked, with Fallout to come",
  spent: "burnt out",
};

/** Who has an objective, in words. */
export function standingOf(state: GameView, { status, heldBy, controller, contested, burn }: ObjectiveView): string {
  if (status !== "in-play") return status === "extracted" ? "carried off" : "destroyed";
  const holder = controller ? `held by ${sideName(state, controller)}` : "unclaimed";
  return [heldBy ? `with ${nameOf(state, heldBy)}` : holder, contested && "contested", BURNS[burn]]
    .filter(Boolean)
    .join(", ");
}

/** What a terrain piece is, each word a link to its rule. */
export function Traits({ piece: { is, quality } }: { readonly piece: TerrainView }): JSX.Element {
  const tags = terrainTags(useContext(ReferenceContext)).filter(({ id }) => is.includes(id));
  return (
    <span class="play-abilities">
      {tags.length === 0 && "Open ground"}
      {tags.map(({ id, key, name }) => (
        <RuleLink key={id} rule={key}>
          {id === "solid" ? "Blocks sight" : name}
        </RuleLink>
      ))}
      {quality !== null && <span>Quality {quality}</span>}
    </span>
  );
}

/** The objectives and terrain as they stand. */
export function Ground({ state }: { readonly state: GameView }): JSX.Element | null {
  const { objectives, terrain } = state;
  if (objectives.length + terrain.length === 0) return null;
  return (
    <details class="card play-fold">
      <summary>Objectives and terrain</summary>
      <ul class="play-plain">
        {objectives.map((objective) => (
          <li key={objective.id}>
            <strong>{objective.name}:</strong> {standingOf(state, objective)}
          </li>
        ))}
        {terrain.map((piece) => (
          <li key={piece.id} class="play-abilities">
            <strong>{piece.name}:</strong> <Traits piece={piece} />
          </li>
        ))}
      </ul>
    </details>
  );
}
