import { type Mission, missionActions } from "coffin-canyon/grave-coffins";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askFirst, type Question } from "../../ui/ask-first.tsx";
import { RulingLink } from "../../ui/RuleLink.tsx";
import { NumberSelect } from "./Choice.tsx";
import { acting, rollingCarriedOver, sizeOf, starting } from "./deeds.ts";
import { Outcome } from "./Outcome.tsx";
import { useOwnDice } from "./OwnDice.tsx";
import { rules } from "./rules.ts";
import { STAGE_NAMES } from "./stages.ts";
import type { Companion } from "./use-companion.ts";

interface ActionsProps {
  readonly companion: Companion;
  readonly mission: Mission;
}

function CommonEnemies({ companion, mission }: ActionsProps): JSX.Element {
  const { large, count } = companion.session;
  const row = rules.commonEnemies.counts.find(({ from, to }) => from <= mission.heroes && mission.heroes <= to);
  const dice = useOwnDice(companion, "threat", "Your own dice for the Threat (optional)", "The roll, then any count.");
  function roll(): void {
    if (mission.carryOver) companion.play("threat", rollingCarriedOver);
    else dice.roll((faces) => acting({ type: "threat", ...sizeOf(companion.session), dice: faces }));
  }
  return (
    <section class="card stack" aria-labelledby="gc-threat">
      <h2 id="gc-threat">Threats</h2>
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
      {!mission.carryOver && dice.field}
      <button type="button" class="button" onClick={roll}>
        {mission.carryOver ? "A Threat card is due in the next mission" : "A Threat card is due"}
      </button>
      <Outcome {...{ companion }} spot="threat" />
    </section>
  );
}

const MOST_THREAT_CARDS = 4;

function EpicThreat({ companion, mission }: ActionsProps): JSX.Element {
  const [threatCards, setThreatCards] = useState(1);
  const dice = useOwnDice(companion, "stage", "Your own dice for stand-ins (optional)", "The count for each card.");
  const enemyType = mission.robbers?.enemyType ?? "";
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={() => companion.play("stage", acting({ type: "epic-threat", card: { enemies: [enemyType] } }))}
      >
        The Epic Threat has {enemyType}
      </button>
      <div class="row gc-fill">
        <NumberSelect
          label="Or it calls for this many Threat cards"
          from={1}
          to={MOST_THREAT_CARDS}
          value={threatCards}
          onChange={setThreatCards}
        />
        {dice.field}
        <button
          type="button"
          class="button"
          onClick={() =>
            dice.roll((faces) =>
              acting({
                type: "epic-threat",
                card: { enemies: [], threatCards },
                ...sizeOf(companion.session),
                dice: faces,
              }),
            )
          }
        >
          Grave Robbers stand in
        </button>
      </div>
    </>
  );
}

const ENDINGS: Readonly<Record<string, Question>> = {
  fail: {
    title: "Fail the mission?",
    detail: "The Grave Robbers follow the Heroes into the next one.",
    confirm: "Fail it",
  },
  "enemies-defeated": { title: "End the mission as won?", detail: "Scavenge any Coffins first.", confirm: "Win it" },
};

/** What the mission can do next, apart from what happens on a Map Tile. */
export function Actions(props: ActionsProps): JSX.Element {
  const { companion, mission } = props;
  const open = missionActions(mission);
  const { heroes, owned, carryOver, reward } = mission;

  function plain(type: "set-up" | "reveal-dread" | "enemies-defeated" | "fail", label: string): JSX.Element | false {
    async function act(): Promise<void> {
      const question = ENDINGS[type];
      if (!question || (await askFirst(question))) companion.play("stage", acting({ type }));
    }
    return (
      open.includes(type) && (
        <button type="button" class={`button ${type === "fail" ? "danger" : "primary"}`} onClick={act}>
          {label}
        </button>
      )
    );
  }

  async function tryAgain(): Promise<void> {
    const question = { title: "Start the mission again?", detail: "Its Rooms are cleared.", confirm: "Start again" };
    if (mission.rooms.length > 0 && !(await askFirst(question))) return;
    companion.play("top", starting({ heroes, owned, carried: carryOver }));
  }

  const threats = (open.includes("threat") || carryOver) && <CommonEnemies key="threats" {...props} />;
  const stage = (
    <section key="stage" class="card stack" aria-labelledby="gc-stage">
      <h2 id="gc-stage">{STAGE_NAMES[mission.stage]}</h2>
      {reward && (
        <p class="gc-reward">
          ${reward.gold} and {reward.xp} XP for each Hero
        </p>
      )}
      <Outcome {...{ companion }} spot="stage" />
      {plain("set-up", "Roll for the Grave Robbers")}
      {plain("reveal-dread", "Growing Dread is revealed")}
      {open.includes("epic-threat") && <EpicThreat {...props} />}
      {plain("enemies-defeated", "Every Enemy is defeated")}
      {plain("fail", "The mission is failed")}
      {carryOver && (
        <button type="button" class="button primary" onClick={tryAgain}>
          Try again against the {carryOver.enemyType}
        </button>
      )}
    </section>
  );
  return <div class="stack">{mission.stage === "exploring" ? [threats, stage] : [stage, threats]}</div>;
}
