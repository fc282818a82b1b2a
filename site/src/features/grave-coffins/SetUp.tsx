import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NumberSelect } from "./Choice.tsx";
import { starting } from "./deeds.ts";
import { Outcome } from "./Outcome.tsx";
import { useOwnDice } from "./OwnDice.tsx";
import { rules } from "./rules.ts";
import type { Companion } from "./use-companion.ts";

const enemyTypes = [...new Set(rules.setUp.enemyTypes.map(({ value }) => value))];
const fewest = Math.min(...rules.commonEnemies.counts.map(({ from }) => from));
const most = Math.max(...rules.commonEnemies.counts.map(({ to }) => to));

export function SetUp({ companion }: { readonly companion: Companion }): JSX.Element {
  const [heroes, setHeroes] = useState(companion.lastMission?.heroes ?? Math.min(fewest + 1, most));
  const [owned, setOwned] = useState(companion.lastMission?.owned ?? enemyTypes);
  const dice = useOwnDice(
    companion,
    "stage",
    "Your own dice (optional)",
    "The roll for the Enemy Type, then any re-rolls.",
  );
  return (
    <form
      class="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        dice.roll((faces) => starting({ heroes, owned }, faces));
      }}
    >
      <h2>Set Up</h2>
      <NumberSelect label="Heroes" from={fewest} to={most} value={heroes} onChange={setHeroes} />
      <fieldset class="gc-plain gc-owned">
        <legend>Enemy Types that you own</legend>
        {enemyTypes.map((name) => (
          <label key={name} class="check">
            <input
              type="checkbox"
              checked={owned.includes(name)}
              onChange={() => setOwned(owned.includes(name) ? owned.filter((each) => each !== name) : [...owned, name])}
            />
            {name}
          </label>
        ))}
      </fieldset>
      {dice.field}
      <button type="submit" class="button primary">
        Roll for the Grave Robbers
      </button>
      <Outcome {...{ companion }} spot="stage" />
    </form>
  );
}
