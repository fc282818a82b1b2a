import type { GameEvent, GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { counted, modelOf, nameOf, sideName, sideStyle } from "./names.ts";

interface RecapProps {
  readonly state: GameView;
  readonly events: readonly GameEvent[];
}

interface Item {
  readonly side: string;
  readonly text: string;
}

const MORALE = { steady: "steady", shaken: "Shaken", panicked: "Panicked" };

function fateOf(state: GameView, id: string, events: readonly GameEvent[]): Item[] {
  const model = modelOf(state, id);
  const own = events.filter((event) => event.model === id);
  const change = own.reduce((sum, event) => sum + (event.type === "quality" ? event.to - event.from : 0), 0);
  const morale = own.findLast((event) => event.type === "morale")?.morale;
  const isAttacked = events.some((event) => event.type === "attack" && event.target === id);
  const parts = own.some(({ type }) => type === "removed")
    ? ["removed"]
    : [
        change === 0 ? isAttacked && "unhurt" : `${change < 0 ? "loses" : "gains"} ${Math.abs(change)} Quality`,
        morale && MORALE[morale],
      ].filter(Boolean);
  return model && parts.length > 0 ? [{ side: model.side, text: `${model.name} ${parts.join(", ")}` }] : [];
}

function itemsOf(state: GameView, events: readonly GameEvent[]): Item[] {
  const scores = state.sides.flatMap(({ id }) => {
    const points = events.reduce(
      (sum, event) => sum + (event.type === "score" && event.side === id ? event.points : 0),
      0,
    );
    return points > 0 ? { side: id, text: `${sideName(state, id)} +${counted(points, "point")}` } : [];
  });
  const claims = state.objectives.flatMap(({ id, name, controller }) =>
    controller && events.some((event) => event.type === "objective" && event.objective === id)
      ? { side: controller, text: `${name} taken` }
      : [],
  );
  const changed = new Set(events.flatMap((event) => (event.type === "terrain" ? event.terrain : [])));
  const ground = [...changed].map((id) => ({
    side: "",
    text: events.findLast((event) => event.type === "terrain" && event.terrain === id)?.text ?? nameOf(state, id),
  }));
  return [...state.models.flatMap(({ id }) => fateOf(state, id, events)), ...claims, ...scores, ...ground];
}

/** Every loss, fright, claim and point in some events, a few words to each. */
export function Recap({ state, events }: RecapProps): JSX.Element | null {
  const items = itemsOf(state, events);
  if (items.length === 0) return null;
  return (
    <ul class="play-recap" aria-label="What came of it">
      {items.map(({ side, text }) => (
        <li key={text} style={sideStyle(state, side)}>
          {text}
        </li>
      ))}
    </ul>
  );
}
