import { scenarios } from "coffin-canyon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../lib/files.ts";
import { ruleHref, ruleName } from "../../../lib/links.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { loadSavedRosters } from "../../forces/saved-rosters.ts";
import { ForceField } from "../ForceField.tsx";
import { Check, Select, TextField } from "../fields.tsx";
import { type Force, replace } from "../forces.ts";
import { RulingFields } from "../RulingFields.tsx";
import { type SetupProps, useForm } from "../use-form.ts";
import { Goals } from "./Goals.tsx";
import { LevelField } from "./Players.tsx";
import {
  boardSession,
  briefingOf,
  FRESH_PLAN,
  FRIEND,
  ownForce,
  type Plan,
  planStore,
  scenarioOf,
  withForce,
} from "./plan.ts";

function modeName(mode: string): string {
  const key = `game-mode/${mode}`;
  return ruleName(ruleHref(key) ? key : mode);
}

function withBrought(plan: Plan, brought: Force | undefined): Plan {
  const place = Number(plan.seat) || 0;
  return brought
    ? withForce(plan, place, { isUsed: true, force: replace(ownForce(plan, place).force, brought) })
    : plan;
}

/** The form that starts a scenario on the drawn board. */
export function BoardSetup({ brought, onStart }: SetupProps): JSX.Element {
  const [saved] = useState(loadSavedRosters);
  const { value: plan, unsaved, change: keep } = useForm(planStore, FRESH_PLAN, (kept) => withBrought(kept, brought));
  const [error, setError] = useState("");
  const scenario = scenarioOf(plan);
  const seats = [
    ...scenario.sides.map(({ id, name = id }, place) => ({ id: `${place}`, name: `${name}, against the bot` })),
    { id: FRIEND, name: "With a friend, at this screen" },
  ];

  function change(part: Partial<Plan>): void {
    keep(part);
    setError("");
  }

  function start(event: Event): void {
    event.preventDefault();
    try {
      onStart(boardSession(plan));
    } catch (fault) {
      setError(messageOf(fault));
    }
  }

  return (
    <form class="stack play-setup" onSubmit={start}>
      <p class="lede">A whole scenario on a drawn board, against the bot or a friend.</p>
      <div class="play-pair">
        <fieldset class="stack">
          <legend>The game</legend>
          <Select
            label="Scenario"
            options={scenarios.map(({ id, name, mode }) => ({ id, name: `${name} (${modeName(mode)})` }))}
            value={scenario.id}
            onChange={(id) => change({ scenario: id })}
          />
          <Select label="You play" options={seats} value={plan.seat} onChange={(seat) => change({ seat })} />
          {plan.seat !== FRIEND && <LevelField level={plan.level} onChange={(level) => change({ level })} />}
          <TextField label="Dice seed" placeholder="Any" value={plan.seed} onChange={(seed) => change({ seed })} />
          <Check
            label="Deploy each model by hand"
            value={plan.deployByHand}
            onChange={(deployByHand) => change({ deployByHand })}
          />
        </fieldset>
        <section class="card" aria-label="Briefing">
          <h2>{scenario.name}</h2>
          <Goals briefing={briefingOf(scenario)} />
        </section>
      </div>
      <div class="play-pair">
        {scenario.sides.map(({ id, name = id, force: units }, place) => {
          const { isUsed, force } = ownForce(plan, place);
          const setForce = (next: Force): void => change(withForce(plan, place, { isUsed, force: next }));
          return (
            <fieldset key={id} class="stack">
              <legend>{name}</legend>
              {!isUsed && (
                <p class="small">{units.map((unit) => `${unit.count ?? 1} × ${unit.name ?? unit.id}`).join(", ")}</p>
              )}
              <Check
                label="Bring another roster"
                value={isUsed}
                onChange={(isOwn) => change(withForce(plan, place, { isUsed: isOwn, force }))}
              />
              {isUsed && <ForceField force={force} saved={saved.rosters} onChange={setForce} />}
            </fieldset>
          );
        })}
      </div>
      <RulingFields picks={plan.rulings} onChange={(rulings) => change({ rulings })} />
      {unsaved && <Notice tone="warning">{unsaved}</Notice>}
      {plan.forces.some(({ isUsed }) => isUsed) &&
        saved.messages.map((message) => (
          <Notice key={message} tone="warning">
            {message}
          </Notice>
        ))}
      <div class="play-start">
        {error && <Notice tone="error">{error}</Notice>}
        <button type="submit" class="button primary">
          Start the game
        </button>
      </div>
    </form>
  );
}
