import type { GameEvent, GameView, Point } from "coffin-canyon";
import type { JSX } from "preact";
import { GLYPHS } from "../../game/icons.tsx";
import { modelOf, sideStyle } from "../../game/names.ts";
import { pointsOf, short } from "../drawing.ts";

interface HappeningsProps {
  readonly state: GameView;
  readonly events: readonly GameEvent[];
}

/** Where a model was at one of some events: where its next move began, or else where it is. */
function placeAt({ state, events }: HappeningsProps, place: number, id: string | undefined): Point | null | undefined {
  const next = events.slice(place).find((event) => event.type === "moved" && event.model === id);
  return next?.type === "moved" ? next.from : modelOf(state, id)?.at;
}

export function walkOf(events: readonly GameEvent[], id: string): Point[] {
  return events.flatMap((event) =>
    event.type === "moved" && event.model === id && event.from ? [event.from, ...event.path] : [],
  );
}

/** The fallen, and the tracks and shots of the latest turn. */
export function Tracks(props: HappeningsProps): JSX.Element {
  const { state, events } = props;
  return (
    <g class="field-tracks">
      {state.models.map(
        ({ id, at, status, side }) =>
          at &&
          status === "removed" && (
            <path
              key={id}
              class="field-grave"
              style={sideStyle(state, side)}
              d={GLYPHS.coffin}
              transform={`translate(${short(at[0] - 0.66)} ${short(at[1] - 0.66)}) scale(.055)`}
            />
          ),
      )}
      {events.map((event, place) => {
        const style = sideStyle(state, modelOf(state, event.model)?.side ?? "");
        if (event.type === "moved" && event.from)
          return (
            <polyline key={place} class="field-trail" style={style} points={pointsOf([event.from, ...event.path])} />
          );
        const [from, to] =
          event.type === "attack" ? [event.model, event.target].map((id) => placeAt(props, place, id)) : [];
        return from && to && <polyline key={place} class="field-shot" pathLength={1} points={pointsOf([from, to])} />;
      })}
    </g>
  );
}

const MORALE = { steady: "Steady", shaken: "Shaken", panicked: "Panicked" };

function cryOf(event: GameEvent): [model: string | undefined, words: string] | undefined {
  if (event.type === "attack")
    return event.damage.reduce((sum, { amount }) => sum + amount, 0) > 0
      ? undefined
      : [event.target, event.hit ? "No damage" : "Miss"];
  if (event.type === "quality")
    return [event.model, `${event.to < event.from ? "−" : "+"}${Math.abs(event.to - event.from)}`];
  if (event.type === "morale") return [event.model, MORALE[event.morale]];
  return event.type === "removed" ? [event.model, "Removed"] : undefined;
}

/** What has just befallen each model, in a word or two above it. */
export function Cries({ state, events, scale }: HappeningsProps & { readonly scale: number }): JSX.Element {
  const cries = events.map(cryOf);
  return (
    <g class="field-cries" transform={`scale(${1 / scale})`}>
      {state.models.map(({ id, at }) => {
        const words = cries.flatMap((cry) => (cry?.[0] === id ? cry[1] : []));
        return (
          at &&
          words.length > 0 && (
            <text key={id} x={short(at[0] * scale)} y={short(at[1] * scale - 18)}>
              {words.join(" ")}
            </text>
          )
        );
      })}
    </g>
  );
}
