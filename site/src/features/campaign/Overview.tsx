import type { FactionStanding, Standing } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { RuleLink } from "../../ui/RuleLink.tsx";

/** Each faction's means and each Territory's State. */
export function Overview({ standing }: { readonly standing: Standing }): JSX.Element {
  const colorOf = (faction: string | null) => {
    const index = standing.factions.findIndex(({ name }) => name === faction);
    const colors = ["--side-a", "--side-b", "--thyr", "--ruling", "--warning", "--danger"];
    return { "--holder": `var(${index < 0 ? "--line" : colors[index % colors.length]})` };
  };
  return (
    <>
      <h3 id="campaign-factions-title">Factions</h3>
      <ul class="campaign-tiles" aria-labelledby="campaign-factions-title">
        {standing.factions.map((faction) => (
          <li key={faction.name} class="card" style={colorOf(faction.name)}>
            <FactionTile faction={faction} standing={standing} />
          </li>
        ))}
      </ul>
      <h3 id="campaign-territories-title">Territories</h3>
      <ul class="campaign-tiles narrow" aria-labelledby="campaign-territories-title">
        {standing.territories.map(({ name, state, controller, damaged, carryOver }) => (
          <li key={name} class="card" style={colorOf(controller)}>
            <h4>{name}</h4>
            <p>
              <RuleLink rule={`canyon-state/${state}`} /> {damaged && <span class="badge tone-warning">Damaged</span>}
            </p>
            <p class="hint">{controller ?? "Unclaimed"}</p>
            <Lines lines={carryOver} />
          </li>
        ))}
      </ul>
    </>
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
    faction.fallen.length > 0 && `To replace: ${faction.fallen.map(({ name }) => name).join(", ")}`,
    ...faction.carryOver,
  ];
  return (
    <>
      <h4>{faction.name}</h4>
      <p class="campaign-credits">{faction.credits} credits</p>
      <p class="hint">
        {faction.state ? <RuleLink rule={`canyon-state/${faction.state}`} /> : "No State"} · {faction.victoryPoints} VP
        · holds {held} of the {standing.territoriesToWin} needed
      </p>
      <Lines lines={lines.filter((line) => line !== false)} />
    </>
  );
}

function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="small">
          {line}
        </p>
      ))}
    </>
  );
}
