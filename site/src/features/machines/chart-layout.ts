import type { AnyStateMachine, AnyStateNode } from "xstate";

export const CHART_WIDTH = 320;
export const HEADER = 26;
const ROW = 17;
const GAP = 9;
const INSET = 7;
const LANE = 10;

/** A state, drawn as a box that lists the events it takes. */
export interface Box {
  readonly path: string;
  readonly node: AnyStateNode;
  readonly isInitial: boolean;
  readonly inset: number;
  readonly top: number;
  readonly height: number;
  readonly rows: readonly Row[];
}

export interface Row {
  readonly event: string;
  /** The path of the state that it leads to, or null where it stays. */
  readonly target: string | null;
  readonly y: number;
}

export interface Arrow {
  readonly from: string;
  readonly event: string;
  readonly outline: string;
}

export interface Chart {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** Where the outermost boxes begin and end. The arrows run outside them. */
  readonly left: number;
  readonly right: number;
  readonly height: number;
}

/** The children of a state, one below another, each followed by its own children. */
function stack(parent: AnyStateNode, from: number, inset: number): { boxes: Box[]; bottom: number } {
  const boxes: Box[] = [];
  let top = from;
  for (const node of Object.values<AnyStateNode>(parent.states)) {
    const rows = [...node.transitions.values()].flat().map(({ eventType, target }, index): Row => {
      const to = target?.[0];
      return {
        event: eventType,
        target: to && to !== node ? to.path.join(".") : null,
        y: top + HEADER + (index + 0.5) * ROW,
      };
    });
    const inner = stack(node, top + HEADER + rows.length * ROW + (rows.length > 0 ? 4 : 0), inset + INSET);
    const isInitial = parent.type === "compound" && parent.initial.target.includes(node);
    boxes.push(
      { path: node.path.join("."), node, isInitial, inset, top, height: inner.bottom - top, rows },
      ...inner.boxes,
    );
    top = inner.bottom + GAP;
  }
  return { boxes, bottom: top };
}

interface Link {
  readonly from: Box;
  readonly row: Row;
  readonly to: Box;
}

/** Links to one state share a lane, and the shorter a run is the nearer it lies to the boxes. */
function lanesOf(links: readonly Link[]): Map<Box, number> {
  const runs = [...new Set(links.map(({ to }) => to))].map((to) => {
    const ys = [to.top + HEADER / 2, ...links.filter((link) => link.to === to).map(({ row }) => row.y)];
    return { to, top: Math.min(...ys), bottom: Math.max(...ys), lane: 0 };
  });
  for (const run of runs.sort((one, other) => one.bottom - one.top - (other.bottom - other.top))) {
    const crossed = runs.filter(({ top, bottom }) => top <= run.bottom && run.top <= bottom).map(({ lane }) => lane);
    run.lane = Math.max(...crossed) + 1;
  }
  return new Map(runs.map(({ to, lane }) => [to, lane]));
}

/** Lays a machine's own definition out in one column: arrows that go on run down the right, and those that go back run up the left. */
export function layOut(machine: AnyStateMachine): Chart {
  const { boxes, bottom } = stack(machine.root, 2, 0);
  const links = boxes.flatMap((from) =>
    from.rows.flatMap((row) => boxes.filter(({ path }) => path === row.target).map((to) => ({ from, row, to }))),
  );
  const goesOn = ({ from, to }: Link): boolean => to.top > from.top;
  const [onward, back] = [lanesOf(links.filter(goesOn)), lanesOf(links.filter((link) => !goesOn(link)))];
  const room = (lanes: Map<Box, number>): number => (lanes.size > 0 ? (Math.max(...lanes.values()) + 1) * LANE : 0) + 2;
  const [left, right] = [room(back), CHART_WIDTH - room(onward)];
  const arrows = links.map((link): Arrow => {
    const { from, row, to } = link;
    const [edge, out, lanes] = goesOn(link) ? [right, 1, onward] : [left, -1, back];
    const lane = edge + out * ((lanes.get(to) ?? 0) + 0.7) * LANE;
    const [x, y] = [edge - out * to.inset + out, to.top + HEADER / 2];
    const head = `m${out * 6} -4l${-out * 6} 4l${out * 6} 4`;
    return {
      from: from.path,
      event: row.event,
      outline: `M${edge - out * from.inset} ${row.y}H${lane}V${y}H${x}${head}`,
    };
  });
  return { boxes, arrows, left, right, height: bottom - GAP + 2 };
}
