import { InputError, toId } from "@coffin-canyon/rulebook/core";

/** A space, named by column letter and row number as in a spreadsheet. `A1` is at the top left. */
export type Space = string;

/** A direction on a Map Tile. North is its top. */
export type Direction = "north" | "north-east" | "east" | "south-east" | "south" | "south-west" | "west" | "north-west";

export interface Point {
  readonly x: number;
  readonly y: number;
}

const OFFSETS: Readonly<Record<Direction, Point>> = {
  north: { x: 0, y: -1 },
  "north-east": { x: 1, y: -1 },
  east: { x: 1, y: 0 },
  "south-east": { x: 1, y: 1 },
  south: { x: 0, y: 1 },
  "south-west": { x: -1, y: 1 },
  west: { x: -1, y: 0 },
  "north-west": { x: -1, y: -1 },
};

export const directions = Object.keys(OFFSETS) as Direction[];
export const straightDirections = directions.filter((direction) => !direction.includes("-"));

/** Reads "north-east", "Northeast" and "NE" alike. */
export function directionNamed(name: string): Direction | undefined {
  const typed = toId(name).replace("-", "");
  return directions.find((direction) => {
    const words = direction.split("-");
    return typed === words.join("") || typed === words.map((word) => word[0]).join("");
  });
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Points above or left of the tile get a name that no floor has. */
export function spaceAt({ x, y }: Point): Space {
  if (x < 0 || y < 0) return "";
  return `${LETTERS[Math.floor(x / LETTERS.length) - 1] ?? ""}${LETTERS[x % LETTERS.length]}${y + 1}`;
}

export function pointOf(space: Space): Point {
  const [, letters, row] = /^([A-Z]{1,2})\s*([1-9]\d{0,2})$/.exec(String(space).trim().toUpperCase()) ?? [];
  if (!letters) throw new InputError("bad-space", `"${space}" is not a space. Give a column and a row, such as C3.`);
  const column = [...letters].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0);
  return { x: column - 1, y: Number(row) - 1 };
}

export function toward(from: Point, direction: Direction, steps = 1): Point {
  return { x: from.x + OFFSETS[direction].x * steps, y: from.y + OFFSETS[direction].y * steps };
}

export function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) ** 2 + (from.y - to.y) ** 2;
}

/** Whether two spaces are the same, or share a side or a corner. */
export function areNear(first: Space, second: Space): boolean {
  return squaredDistance(pointOf(first), pointOf(second)) <= 2;
}

export function shareASide(first: Space, second: Space): boolean {
  return squaredDistance(pointOf(first), pointOf(second)) === 1;
}

export function inReadingOrder(spaces: Iterable<Space>): Space[] {
  return [...spaces]
    .map(pointOf)
    .sort((first, second) => first.y - second.y || first.x - second.x)
    .map(spaceAt);
}
