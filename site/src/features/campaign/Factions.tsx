import type { FactionStanding, Standing } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { RuleLink } from "../../ui/RuleLink.tsx";
import { listFallen } from "./fallen.ts";
import { holderStyle } from "./map.ts";

/** Each faction's means. */
export function Factions({ standing }: { readonly standing: Standing }): JSX.Element {
  return (
    <ul class="campaign-tiles" aria-label="Factions">
      {standing.factions.map((faction) => (
        <li key={faction.name} class="card" style={holderStyle(standing, faction.name)}>
          <FactionTile faction={faction} standing={standing} />
        </li>
      ))}
    </ul>
  );
}

function FactionTile({ faction, standing }: { faction: FactionStanding; standing: Standing }): JSX.Element {
  const held = standing.territories.filter(({ controller }) => controller === faction.name).length;
  const stores = standing.figures.resources.flatMap(({ id, name }) =>
    faction.resources[id] ? `${faction.resources[id]} ${name}` : [],
  );
  const lines = [
    faction.crystals > 0 && `Crystals: ${faction.crystals}`,
    stores.length > 0 && `Resources: ${stores.join(", ")}`,
    faction.freeResources > 0 && `Free resources to claim: ${faction.freeResources}`,
    faction.fallen.length > 0 && `To replace: ${listFallen(faction.fallen.map(({ name }) => ({ name }))).join(", ")}`,
    ...faction.carryOver,
  ];
  return (
    <>
      <div class="campaign-tile-head">
        <h3>{faction.name}</h3>
        <p class="campaign-credits">{faction.credits} credits</p>
      </div>
      <p class="hint">
        {faction.state ? <RuleLink rule={`canyon-state/${faction.state}`} /> : "No State"} · {faction.victoryPoints} VP
        · holds {held} of the {standing.territoriesToWin} needed
      </p>
      <div class="campaign-progress" style={{ "--share": Math.min(1, held / standing.territoriesToWin) }} />
      {lines.map(
        (line, at) =>
          line && (
            <p key={at} class="small">
              {line}
            </p>
          ),
      )}
    </>
  );
}
