import type { Action, ModelView, WardenOrder } from "coffin-canyon";
import type { JSX } from "preact";

function correctionsFor({
  id: model,
  status,
  morale,
  effects,
  hidden,
  side,
  activated,
}: ModelView): [string, Action][] {
  const warden = (label: string, order: WardenOrder): [string, Action] => [label, { type: "warden", order }];
  if (status === "captured") return [warden("Release", { do: "release", model })];
  if (status === "reserve") return [warden("Bring on", { do: "place", model })];
  if (status !== "in-play") return [];
  const isExposed = effects.some(({ kind }) => kind === "exposed");
  const offered = [
    warden("−1 Quality", { do: "damage", model, amount: 1 }),
    warden("+1 Quality", { do: "restore", model, amount: 1 }),
    warden("Test Morale", { do: "test-morale", model }),
    morale === "steady" ? warden("Shake", { do: "shake", model }) : warden("Calm", { do: "calm", model }),
    warden("Pin", { do: "pin", model }),
    isExposed ? warden("Not Exposed", { do: "unexpose", model }) : warden("Expose", { do: "expose", model }),
    warden("Say where it is", { do: "place", model }),
    warden("Capture", { do: "capture", model }),
  ];
  if (hidden) offered.push(["Reveal", { type: "reveal", model }]);
  if (side === "neutral" && !activated) offered.push(["Activate", { type: "activate", model }]);
  return offered;
}

/** The Game Warden's orders for one model, a tap each. */
export function Corrections({
  model,
  act,
}: {
  readonly model: ModelView;
  readonly act: (action: Action) => void;
}): JSX.Element | null {
  const corrections = correctionsFor(model);
  if (corrections.length === 0) return null;
  return (
    <fieldset class="play-corrections">
      <legend>Correct the record</legend>
      <div class="row">
        {corrections.map(([label, action]) => (
          <button key={label} type="button" class="button small" onClick={() => act(action)}>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
