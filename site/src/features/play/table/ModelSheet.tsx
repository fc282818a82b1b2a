import {
  type Action,
  type Game,
  type Marker,
  type ModelCorrection,
  type ModelView,
  markersOf,
  type WardenOrder,
} from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { DueItem } from "../game/DueList.tsx";
import { leftToPlayers } from "../game/due.ts";
import { Badge, Icon } from "../game/icons.tsx";
import { Abilities, statsOf } from "../game/ModelParts.tsx";
import { nameOf, sideStyle } from "../game/names.ts";
import { Sheet } from "../game/Sheet.tsx";
import { ReferenceContext } from "../reference.ts";
import { upTo } from "./look-ahead.ts";

interface ModelSheetProps {
  readonly game: Game;
  readonly model: ModelView;
  readonly correct: (order: ModelCorrection) => void;
  readonly act: (action: Action) => void;
  readonly onClose: () => void;
}

const EVERYDAY = ["pinned", "poisoned", "exposed", "suppressed", "hidden"];

/** What happens to a model by the rules, with all that follows from it, outside any action. */
function happeningsFor({ id: model, status, hidden, side, activated }: ModelView): [string, Action][] {
  const warden = (label: string, order: WardenOrder): [string, Action] => [label, { type: "warden", order }];
  if (status === "captured") return [warden("Release", { do: "release", model })];
  if (status === "reserve") return [warden("Bring on", { do: "place", model })];
  if (status !== "in-play") return [];
  const offered = [
    warden("Take 1 damage", { do: "damage", model, amount: 1 }),
    warden("Test Morale", { do: "test-morale", model }),
    warden("Say where it is", { do: "place", model }),
    warden("Capture", { do: "capture", model }),
  ];
  if (hidden) offered.push(["Reveal", { type: "reveal", model }]);
  if (side === "neutral" && !activated) offered.push(["Activate", { type: "activate", model }]);
  return offered;
}

/** One model's record, with every part of it a tap from being changed. */
export function ModelSheet({ game, model, correct, act, onClose }: ModelSheetProps): JSX.Element {
  const { state, rules, choice, result } = game;
  const { name, quality, card, morale, activated, contacts, inside, status } = model;
  const reference = useContext(ReferenceContext);
  const happenings = choice || result ? [] : happeningsFor(model);
  const names = (ids: readonly string[]): string => ids.map((id) => nameOf(state, id)).join(", ");
  const set = (change: Partial<ModelCorrection>) => () => correct({ ...change, do: "correct", model: model.id });
  const toggle = (label: string, isOn: boolean, onClick: () => void): JSX.Element => (
    <button key={label} type="button" class="button small" aria-pressed={isOn} onClick={onClick}>
      {label}
    </button>
  );
  const markers = markersOf(model, rules);
  const fielded = new Set(state.models.flatMap((other) => other.card.abilities.map(({ id }) => id)));
  const isLikely = ({ id, kind, on, rule }: Marker): boolean =>
    on || kind !== "status" || EVERYDAY.includes(id) || fielded.has(rule);
  const markerToggle = ({ id, kind, name: called, on }: Marker): JSX.Element =>
    toggle(kind === "limit" ? `${called} spent` : called, on, set(on ? { unmark: id } : { mark: id }));
  const unlikely = markers.filter((marker) => !isLikely(marker));
  return (
    <Sheet title={name} badge={<Badge model={model} />} style={sideStyle(state, model.side)} onClose={onClose}>
      <fieldset class="play-counts">
        <legend>{status === "removed" ? "Bring it back, with Quality" : "Quality"}</legend>
        {upTo(Math.max(quality, card.quality) + 1).map((value) => (
          <button
            key={value}
            type="button"
            class="button"
            aria-label={value === 0 ? "Removed" : `Quality ${value}`}
            aria-pressed={value === quality}
            data-beyond={value > card.quality || undefined}
            onClick={value === quality ? onClose : set({ quality: value })}
          >
            {value === 0 ? <Icon name="coffin" /> : <b>{value}</b>}
          </button>
        ))}
      </fieldset>
      <div class="play-toggles">
        {toggle("Has acted", activated, set({ activated: !activated }))}
        {(["shaken", "panicked"] as const).map((nerve) =>
          toggle(rules.nameOf(nerve), morale === nerve, set({ morale: morale === nerve ? "steady" : nerve })),
        )}
        {markers.filter(isLikely).map(markerToggle)}
      </div>
      <div class="play-card">
        <p>{statsOf(model)}</p>
        <Abilities model={model} rules={rules} />
        {contacts.length > 0 && <p>Touching {names(contacts)}</p>}
        {inside.length > 0 && <p>Standing in {names(inside)}</p>}
        {leftToPlayers(model, rules, reference).map((due) => (
          <DueItem key={due.title} due={due} />
        ))}
        {unlikely.length > 0 && (
          <details>
            <summary>Statuses that no card in this game gives</summary>
            <div class="play-toggles">{unlikely.map(markerToggle)}</div>
          </details>
        )}
        {happenings.length > 0 && (
          <details open={status !== "in-play"}>
            <summary>Have the rules play something</summary>
            <div class="play-toggles">
              {happenings.map(([label, action]) => (
                <button key={label} type="button" class="button small" onClick={() => act(action)}>
                  {label}
                </button>
              ))}
            </div>
          </details>
        )}
      </div>
    </Sheet>
  );
}
