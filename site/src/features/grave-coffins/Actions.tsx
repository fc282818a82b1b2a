import { type EnemySize, type Mission, missionActions } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { NumberSelect } from "./Choice.tsx";
import { OwnDice } from "./OwnDice.tsx";
import { rules } from "./rules.ts";
import type { Companion } from "./use-companion.ts";

interface ActionsProps {
  readonly companion: Companion;
  readonly mission: Mission;
}

function sizeOf({ session: { large, count } }: Companion): EnemySize {
  return { large, ...(count.trim() && { count }) };
}

function CommonEnemies({ companion, mission }: ActionsProps): JSX.Element {
  const { large, count } = companion.session;
  const row = rules.commonEnemies.counts.find(({ from, to }) => from <= mission.heroes && mission.heroes <= to);
  const roll = (): void =>
    mission.carryOver ? companion.rollCarriedOver() : companion.act({ type: "threat", ...sizeOf(companion) });
  return (
    <>
      <label class="check">
        <input type="checkbox" checked={large} onChange={() => companion.edit(() => ({ large: !large }))} />
        {mission.robbers?.enemyType} are Large
      </label>
      {row?.value[large ? "large" : "normal"] === null && (
        <>
          <label class="field">
            How many attack {mission.heroes} Heroes
            <input
              autocomplete="off"
              maxLength={12}
              value={count}
              onInput={({ currentTarget }) => companion.edit(() => ({ count: currentTarget.value }))}
            />
          </label>
          <p class="hint">
            Our source is illegible here (<RulingLink id="three-four-heroes" game="grave-coffins" />
            ). Give the number or the die from your printed book.
          </p>
        </>
      )}
      <button type="button" class="button" onClick={roll}>
        {mission.carryOver ? "A Threat card is due in the next mission" : "A Threat card is due"}
      </button>
    </>
  );
}

const MOST_THREAT_CARDS = 4;

function EpicThreat({ companion, mission }: ActionsProps): JSX.Element {
  const [threatCards, setThreatCards] = useState(1);
  const enemyType = mission.robbers?.enemyType ?? "";
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => companion.act({ type: "epic-threat", card: { enemies: [enemyType] } })}
      >
        The Epic Threat has {enemyType}
      </button>
      <div class="row gc-ends">
        <NumberSelect
          label="Or Threat cards on it"
          from={1}
          to={MOST_THREAT_CARDS}
          value={threatCards}
          onChange={setThreatCards}
        />
        <button
          type="button"
          class="button"
          onClick={() =>
            companion.act({ type: "epic-threat", card: { enemies: [], threatCards }, ...sizeOf(companion) })
          }
        >
          Grave Robbers stand in
        </button>
      </div>
    </>
  );
}

/** What the mission can do next, apart from what happens on a Map Tile. */
export function Actions(props: ActionsProps): JSX.Element {
  const { companion, mission } = props;
  const open = missionActions(mission);
  const plain = (
    type: "set-up" | "reveal-dread" | "enemies-defeated" | "fail",
    label: string,
    style: string,
  ): JSX.Element | false =>
    open.includes(type) && (
      <button type="button" class={`button ${style}`} onClick={() => companion.act({ type })}>
        {label}
      </button>
    );
  const { heroes, owned, carryOver, reward } = mission;
  return (
    <>
      {reward && (
        <p class="gc-reward">
          ${reward.gold} and {reward.xp} XP for each Hero
        </p>
      )}
      {plain("set-up", "Roll for the Grave Robbers", "primary")}
      {plain("reveal-dread", "Growing Dread is revealed", "primary")}
      {open.includes("epic-threat") && <EpicThreat {...props} />}
      {plain("enemies-defeated", "Every Enemy is defeated", "primary")}
      {(open.includes("threat") || carryOver) && <CommonEnemies {...props} />}
      {open.includes("threat") && (
        <OwnDice
          {...{ companion }}
          order="For a Threat: the roll, then any count. For a Clue: the count, then a direction and a distance for each Coffin after the first."
        />
      )}
      {plain("fail", "The mission is failed", "danger")}
      {carryOver && (
        <button
          type="button"
          class="button primary"
          onClick={() => companion.start({ heroes, owned, carried: carryOver })}
        >
          Try again against the {carryOver.enemyType}
        </button>
      )}
    </>
  );
}
