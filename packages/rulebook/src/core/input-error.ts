import type { Position } from "./definitions.ts";

/** Where a mistake lies: a place in a file, a path into data, or both. */
export interface Place extends Partial<Position> {
  readonly path?: readonly (string | number)[];
}

/** A mistake in what a user wrote or passed. The message names the place and the cause. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  /** A stable name for the kind of mistake, such as `unknown-name`. */
  readonly code: string;
  /** The cause, without the place. */
  readonly reason: string;
  readonly place: Place;

  constructor(code: string, reason: string, place: Place = {}) {
    const where = describePlace(place);
    super(where ? `${where}: ${reason}` : reason);
    this.code = code;
    this.reason = reason;
    this.place = place;
  }
}

function describePlace({ file, line, column, path }: Place): string {
  const inFile = [file, line, column].filter((part) => part !== undefined).join(":");
  const inData = (path ?? []).map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`)).join("");
  return [inFile, inData.replace(/^\./, "")].filter(Boolean).join(": ");
}
