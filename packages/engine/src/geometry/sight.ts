import { distance, type Point } from "./points.ts";
import { centreOf, passesThrough, type Shape } from "./shapes.ts";

/** How much of a base can be seen: all of it, some of it, or none. */
export type Sight = "clear" | "partial" | "blocked";

/** A strip of a base narrower than this, in inches, counts as neither seen nor hidden. So touching shapes leave no gap. */
const SLIVER = 0.001;
/** What has no base is looked at as though it had one this small. */
const LEAST_RADIUS = 0.005;

/** Lines from an eye toward a base. Each is named by its slope against the line to the base's centre. */
interface Fan {
  readonly eye: Point;
  readonly aheadX: number;
  readonly aheadY: number;
  readonly away: number;
  readonly radius: number;
  /** The slope of the line that grazes the base. */
  readonly widest: number;
}

function addSlope({ eye, aheadX, aheadY, widest }: Fan, x: number, y: number, slopes: number[]): void {
  const forward = (x - eye[0]) * aheadX + (y - eye[1]) * aheadY;
  const slope = ((y - eye[1]) * aheadX - (x - eye[0]) * aheadY) / forward;
  if (!(forward > 0 && Math.abs(slope) < widest)) return;
  let place = slopes.length;
  for (; slope < (slopes[place - 1] as number); place--) slopes[place] = slopes[place - 1] as number;
  slopes[place] = slope;
}

/** Adds the lines at which a shape's shadow may begin or end: through its corners, or grazing it where it is round. */
function addOutline(fan: Fan, shape: Shape, slopes: number[]): void {
  if (shape.corners) {
    for (const corner of shape.corners) addSlope(fan, corner[0], corner[1], slopes);
    return;
  }
  const [x, y] = centreOf(shape);
  const [dx, dy] = [x - fan.eye[0], y - fan.eye[1]];
  const radius = shape.bounds[2] / 2;
  const spread = radius / Math.sqrt(dx * dx + dy * dy - radius * radius);
  addSlope(fan, x - dy * spread, y + dx * spread, slopes);
  addSlope(fan, x + dy * spread, y - dx * spread, slopes);
}

/** Where the line of this slope meets the base. */
function rimAt({ eye, aheadX, aheadY, away, radius }: Fan, slope: number): Point {
  const stretch = 1 + slope * slope;
  const forward = (away - Math.sqrt(Math.max(0, radius * radius * stretch - away * away * slope * slope))) / stretch;
  return [eye[0] + (aheadX - aheadY * slope) * forward, eye[1] + (aheadY + aheadX * slope) * forward];
}

function isStopped(shapes: readonly Shape[], from: Point, to: Point): boolean {
  for (const shape of shapes) if (passesThrough(shape, from, to)) return true;
  return false;
}

/** How much of a round base can be seen from a point, past some shapes. */
export function sightPast(shapes: readonly Shape[], eye: Point, centre: Point, baseRadius: number): Sight {
  const away = distance(eye, centre);
  const radius = Math.max(baseRadius, LEAST_RADIUS);
  if (shapes.length === 0 || away <= radius + SLIVER) return "clear";
  const widest = radius / Math.sqrt(away * away - radius * radius);
  const fan = { eye, aheadX: (centre[0] - eye[0]) / away, aheadY: (centre[1] - eye[1]) / away, away, radius, widest };
  // Between two neighbouring slopes no shadow begins or ends, so one line speaks for the whole strip.
  const slopes = [-widest, widest];
  for (const shape of shapes) addOutline(fan, shape, slopes);
  let isSeen = false;
  let isHidden = false;
  for (let index = 1; index < slopes.length; index++) {
    const low = slopes[index - 1] as number;
    const high = slopes[index] as number;
    if ((high - low) * away < SLIVER) continue;
    if (isStopped(shapes, eye, rimAt(fan, (low + high) / 2))) isHidden = true;
    else isSeen = true;
    if (isSeen && isHidden) return "partial";
  }
  return isSeen ? "clear" : "blocked";
}
