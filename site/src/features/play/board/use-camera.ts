import type { Point, Rect } from "coffin-canyon";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { between } from "./drawing.ts";

/** The point of the board in the middle of the frame, and the pixels to an inch. */
interface View {
  readonly centre: Point;
  readonly scale: number;
}

export interface Camera extends View {
  readonly size: Point;
  /** Whether a finger is moving it, so that it must not glide. */
  readonly isHeld: boolean;
  readonly handlers: JSX.HTMLAttributes<HTMLDivElement>;
  zoom(by: number): void;
  showAll(): void;
}

const MARGIN = 1.6;
const CLOSEST = { own: 21, byHand: 70 };
/** At this many pixels to an inch the whole board is easy to read, and the camera leaves it be. */
const ROOMY = 17;
const TAP_PX = 8;

function fit(points: readonly Point[], [width, height]: Point): View {
  const span = (axis: 0 | 1): Point => [
    Math.min(...points.map((at) => at[axis])),
    Math.max(...points.map((at) => at[axis])),
  ];
  const [[left, right], [top, bottom]] = [span(0), span(1)];
  const scale = Math.min(width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
  return { centre: [(left + right) / 2, (top + bottom) / 2], scale };
}

/** Shows no more of what lies beyond the board than it must. */
function keptOn([, , width, height]: Rect, size: Point, { centre, scale }: View): View {
  const along = (at: number, length: number, pixels: number): number => {
    const half = pixels / scale / 2 - MARGIN;
    return 2 * half >= length ? length / 2 : Math.min(length - half, Math.max(half, at));
  };
  return { centre: [along(centre[0], width, size[0]), along(centre[1], height, size[1])], scale };
}

function useSize(frame: RefObject<HTMLElement>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    const measure = (): void => setSize([box.clientWidth, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** Keeps some points in view until the reader drags, pinches or zooms. It takes over again when the points change. */
export function useCamera(
  frame: RefObject<HTMLElement>,
  board: Rect,
  subject: readonly Point[],
  onTap: (at: Point, scale: number) => void,
): Camera {
  const size = useSize(frame);
  const fingers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const [own, setOwn] = useState<{ view: View; over: string; isHeld: boolean } | null>(null);
  const over = subject.join(" ");
  const whole = fit(
    [
      [0, 0],
      [board[2], board[3]],
    ],
    size,
  );
  const close = fit(subject, size);
  const auto =
    whole.scale >= ROOMY || subject.length === 0
      ? whole
      : { ...close, scale: Math.max(whole.scale, Math.min(close.scale, CLOSEST.own)) };
  const isOwn = own !== null && own.over === over;
  const view = keptOn(board, size, isOwn ? own.view : auto);
  const latest = useRef(view);
  latest.current = view;

  function fromMiddle({ clientX, clientY }: MouseEvent): Point {
    const box = frame.current?.getBoundingClientRect();
    return box ? [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2] : [0, 0];
  }

  /** Brings what was under one pixel to another, enlarged. */
  function carry(from: Point, to: Point, by: number, isHeld: boolean): void {
    const { centre, scale: before } = latest.current;
    const scale = Math.max(whole.scale, Math.min(CLOSEST.byHand, before * by));
    const along = (axis: 0 | 1): number => centre[axis] + from[axis] / before - to[axis] / scale;
    latest.current = keptOn(board, size, { centre: [along(0), along(1)], scale });
    setOwn({ view: latest.current, over, isHeld });
  }

  const lift = ({ pointerId }: PointerEvent): void => void fingers.current.delete(pointerId);
  const handlers: Camera["handlers"] = {
    onPointerDown(event) {
      if (event.isPrimary) fingers.current.clear();
      travelled.current = event.isPrimary ? 0 : Number.POSITIVE_INFINITY;
      fingers.current.set(event.pointerId, fromMiddle(event));
    },
    onPointerMove(event) {
      const from = fingers.current.get(event.pointerId);
      if (!from || event.buttons === 0) return;
      const to = fromMiddle(event);
      const other = [...fingers.current].find(([id]) => id !== event.pointerId)?.[1];
      fingers.current.set(event.pointerId, to);
      travelled.current += between(from, to);
      if (other) carry(other, other, between(to, other) / (between(from, other) || 1), true);
      else if (travelled.current > TAP_PX) carry(from, to, 1, true);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event) {
      event.preventDefault();
      carry(fromMiddle(event), fromMiddle(event), Math.exp(-event.deltaY / 400), true);
    },
    onClick(event) {
      const { centre, scale } = view;
      const [x, y] = fromMiddle(event);
      if (travelled.current <= TAP_PX) onTap([centre[0] + x / scale, centre[1] + y / scale], scale);
    },
  };

  return {
    ...view,
    size,
    isHeld: isOwn && own.isHeld,
    handlers,
    zoom: (by) => carry([0, 0], [0, 0], by, false),
    showAll: () => setOwn({ view: whole, over, isHeld: false }),
  };
}
