import type { Action, Choice, Game, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { RuleLink } from "../../../ui/RuleLink.tsx";
import { Check } from "../fields.tsx";
import { ChoicePanel } from "../game/ChoicePanel.tsx";
import { Cited } from "../game/Cited.tsx";
import { modelOf } from "../game/names.ts";
import { Panel } from "../game/Panel.tsx";
import { answer } from "./look-ahead.ts";
import { type Approach, approachRoll, offeredRoll } from "./tallies.ts";

interface RollPanelProps {
  readonly game: Game;
  readonly choice: Choice;
  readonly act: (actions: readonly Action[], counted?: boolean) => void;
}

const MOST_ACROSS = 8;

type Act = RollPanelProps["act"];

function titleOf(state: GameView, { model, count = 0, pool }: Choice): string {
  const dice = `${count} ${count === 1 ? "die" : "dice"}`;
  return `${modelOf(state, model)?.name ?? "The table"} ${pool?.length ? "rolls" : "re-rolls"} ${dice}`;
}

/** The engine asks only for "1d6", which does not say whose roll it is or why. */
function withPurpose({ state, rules }: Game, choice: Choice): Choice {
  const { kind, model, count, sides, rule } = choice;
  if (kind !== "dice") return choice;
  const roller = modelOf(state, model)?.name;
  return { ...choice, prompt: `${roller ? `${roller} rolls` : "Roll"} ${count}d${sides} for ${rules.nameOf(rule)}` };
}

function Pool({ game, roll: { rule, pool = [], successOn } }: { game: Game; roll: Choice }): JSX.Element {
  const parts = pool
    .filter(({ amount }) => amount !== 0)
    .map(({ label, amount }, place) => `${place === 0 ? "" : amount < 0 ? "−" : "+"}${Math.abs(amount)} ${label}`);
  return (
    <>
      How many show {successOn}+? <RuleLink rule={rule}>{game.rules.nameOf(rule)}</RuleLink>
      {parts.length > 1 && `: ${parts.join(", ")}`}
    </>
  );
}

function Counts({ label, approach, act }: { label: string; approach: Approach; act: Act }): JSX.Element {
  const length = approach.roll?.tallies.length ?? 1;
  return (
    <fieldset class="play-counts" style={{ "--across": Math.ceil(length / Math.ceil(length / MOST_ACROSS)) }}>
      <legend class={label ? undefined : "visually-hidden"}>{label || "Successes"}</legend>
      {approach.roll?.tallies.map(({ successes, detail, dice }) => (
        <button
          key={dice.join()}
          type="button"
          class="button"
          aria-label={`${successes} ${successes === 1 ? "Success" : "Successes"}${detail && `, ${detail}`}`}
          onClick={() => act([...approach.answers, { type: "choose", dice }], true)}
        >
          <b>{successes}</b>
          {detail && <small>{detail.replace("with ", "").replace(/^(\d+) (\d)s/, "$1 × $2")}</small>}
        </button>
      ))}
    </fieldset>
  );
}

/** A choice at a real table. One that leads to a roll is asked together with it, and the roll is given as a count. */
export function RollPanel({ game, choice, act }: RollPanelProps): JSX.Element {
  const { state } = game;
  const [taken, setTaken] = useState<readonly string[]>([]);
  const [isStepwise, setStepwise] = useState(false);
  const open = useMemo(() => approachRoll(game, taken, false), [state, taken]);
  const covered = useMemo(() => (open.asksCover ? approachRoll(game, taken, true) : null), [open]);

  const offer = useMemo(() => (open.roll ? null : offeredRoll(game)), [open]);
  const eachDie = (
    <button type="button" class="button quiet small" onClick={() => setStepwise(true)}>
      Enter each die
    </button>
  );

  if (!isStepwise && offer?.approach.roll) {
    const { approach, no } = offer;
    const { choice: roll } = offer.approach.roll;
    return (
      <Panel
        state={state}
        side={choice.side}
        model={modelOf(state, choice.model)}
        title={choice.prompt}
        note={<Cited by={choice} />}
      >
        <button type="button" class="button" onClick={() => act([answer(no)])}>
          {choice.options.find(({ id }) => id === no)?.label}
        </button>
        <Counts label={`If so, ${titleOf(state, roll)}. How many show ${roll.successOn}+?`} {...{ approach, act }} />
        <div class="play-asides">
          {eachDie}
          <button type="button" class="button quiet small" onClick={() => act([...approach.answers, answer("roll")])}>
            Roll for me
          </button>
        </div>
      </Panel>
    );
  }
  if (isStepwise || !open.roll || (covered && covered.roll?.choice.count !== open.roll.choice.count)) {
    return <ChoicePanel state={state} choice={withPurpose(game, choice)} act={(action) => act([action])} />;
  }

  function toggle(prompt: string, isOn: boolean): void {
    const next = isOn ? [...taken, prompt] : taken.filter((other) => other !== prompt);
    const { roll, answers, asksCover } = approachRoll(game, next, false);
    if (roll) setTaken(next);
    // Something else comes of it before the dice, so Cover must not be taken for granted on the way.
    else if (asksCover) setStepwise(true);
    else act(answers);
  }

  const { choice: roll } = open.roll;
  const declared = game.events.findLast((event) => event.type === "rule" && event.declared === "ranged");
  const target = (declared?.type === "rule" && modelOf(state, declared.targets?.[0])?.name) || "The target";
  return (
    <Panel
      state={state}
      side={roll.side}
      model={modelOf(state, roll.model)}
      title={titleOf(state, roll)}
      note={<Pool game={game} roll={roll} />}
    >
      {open.options.map(({ prompt }) => (
        <Check key={prompt} label={prompt} value={taken.includes(prompt)} onChange={(isOn) => toggle(prompt, isOn)} />
      ))}
      <Counts label={covered ? `${target} in the open` : ""} approach={open} act={act} />
      {covered && <Counts label={`${target} in Cover`} approach={covered} act={act} />}
      <div class="play-asides">
        {eachDie}
        <button
          type="button"
          class="button quiet small"
          onClick={() => (covered ? setStepwise(true) : act([...open.answers, answer("roll")]))}
        >
          Roll for me
        </button>
      </div>
    </Panel>
  );
}
