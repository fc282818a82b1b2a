import { createGame, createRules, findScenario, type Scenario, scenarioSetup, scenarios } from "coffin-canyon";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../lib/files.ts";
import { ruleHref, ruleName } from "../../../lib/links.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { loadSavedRosters } from "../../forces/saved-rosters.ts";
import { ForceField } from "../ForceField.tsx";
import { Check, Select, TextField } from "../fields.tsx";
import { type Force, muster, nameCards, STARTERS } from "../forces.ts";
import { RulingFields } from "../RulingFields.tsx";
import { seedFrom } from "../seed.ts";
import { newSession, type Session } from "../session.ts";
import { Briefing } from "./Briefing.tsx";

interface Plan {
  readonly scenario: Scenario;
  /** The place of the player's side, or `friend` where no side is the bot's. */
  readonly seat: string;
  /** Forces in place of the scenario's, by the side's place. */
  readonly forces: Readonly<Record<number, Force | undefined>>;
  readonly deployByHand: boolean;
  readonly seed: string;
  readonly rulings: Readonly<Record<string, string>>;
}

function modeName(mode: string): string {
  const key = `game-mode/${mode}`;
  return ruleName(ruleHref(key) ? key : mode);
}

function sessionFrom({ scenario, seat, forces, deployByHand, seed, rulings }: Plan): Session {
  const replaced = scenario.sides.flatMap(({ id, name = id }, place) => {
    const mustered = forces[place] && muster(forces[place]);
    if (mustered && "error" in mustered) throw new Error(`${name}: ${mustered.error}`);
    return mustered ? { id, name, cards: mustered.cards } : [];
  });
  const cards = nameCards(replaced);
  const setup = scenarioSetup(scenario, {
    forces: Object.fromEntries(replaced.map(({ id }, index) => [id, cards[index] ?? []])),
  });
  const game = createGame(deployByHand ? { ...setup, deployment: "choose" } : setup, {
    seed: seedFrom(seed),
    rules: createRules({ rulings }),
  });
  const bots = scenario.sides.filter((_, place) => seat !== "friend" && `${place}` !== seat).map(({ id }) => id);
  return newSession(game, bots, scenario.id);
}

/** The form that starts a scenario on the drawn board. */
export function BoardSetup({ onStart }: { readonly onStart: (session: Session) => void }): JSX.Element {
  const [saved] = useState(loadSavedRosters);
  const [plan, setPlan] = useState<Plan>({
    scenario: findScenario("skirmish"),
    seat: "0",
    forces: {},
    deployByHand: false,
    seed: "",
    rulings: {},
  });
  const [error, setError] = useState("");
  const { scenario, forces } = plan;
  const seats = [
    ...scenario.sides.map(({ id, name = id }, place) => ({ id: `${place}`, name: `${name}, against the bot` })),
    { id: "friend", name: "With a friend, at this screen" },
  ];

  function change(part: Partial<Plan>): void {
    setPlan({ ...plan, ...part });
    setError("");
  }

  function start(event: Event): void {
    event.preventDefault();
    try {
      onStart(sessionFrom(plan));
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
            onChange={(id) => change({ scenario: findScenario(id) })}
          />
          <Select label="You play" options={seats} value={plan.seat} onChange={(seat) => change({ seat })} />
          <TextField label="Seed" placeholder="Any" value={plan.seed} onChange={(seed) => change({ seed })} />
          <Check
            label="Deploy each model by hand"
            value={plan.deployByHand}
            onChange={(deployByHand) => change({ deployByHand })}
          />
        </fieldset>
        <section class="card" aria-label="Briefing">
          <h2>{scenario.name}</h2>
          <Briefing scenario={scenario} />
        </section>
      </div>
      <div class="play-pair">
        {scenario.sides.map(({ id, name = id, force: units }, place) => {
          const force = forces[place];
          const setForce = (next: Force | undefined): void => change({ forces: { ...forces, [place]: next } });
          return (
            <fieldset key={id} class="stack">
              <legend>{name}</legend>
              {!force && (
                <p class="small">{units.map((unit) => `${unit.count ?? 1} × ${unit.name ?? unit.id}`).join(", ")}</p>
              )}
              <Check
                label="Bring another roster"
                value={force !== undefined}
                onChange={(isOwn) => setForce(isOwn ? { text: STARTERS[place + 1]?.text ?? "", file: "" } : undefined)}
              />
              {force && <ForceField force={force} saved={saved.rosters} onChange={setForce} />}
            </fieldset>
          );
        })}
      </div>
      <RulingFields picks={plan.rulings} onChange={(rulings) => change({ rulings })} />
      {Object.values(forces).some(Boolean) &&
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
