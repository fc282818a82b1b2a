import { InputError } from "@coffin-canyon/rulebook/core";

const DEEPEST = 40;
const bits = new DataView(new ArrayBuffer(8));

function mix(hash: number, word: number): number {
  const stirred = Math.imul(hash ^ word, 0x85ebca6b);
  return (Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) + 0x27d4eb2f) | 0;
}

function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** Stands for a part of the data whose checksum is already known. */
export class Summed {
  readonly sum: number;

  constructor(sum: number) {
    this.sum = sum;
  }
}

/** Signed, since such numbers are held without being allocated. */
function hashOf(value: unknown, depth: number): number {
  if (typeof value === "string") return mix(1, hashText(value));
  if (typeof value === "number") {
    bits.setFloat64(0, value + 0);
    return mix(mix(2, bits.getInt32(0)), bits.getInt32(4));
  }
  if (typeof value !== "object" || value === null) return value === true ? 3 : value === false ? 4 : 5;
  if (depth > DEEPEST)
    throw new InputError("damaged-save", `This saved game is damaged: it nests more than ${DEEPEST} deep.`);
  let hash = 6;
  if (Array.isArray(value)) {
    for (const item of value) hash = mix(hash, hashOf(item, depth + 1));
    return mix(hash, value.length);
  }
  if (value instanceof Summed) return value.sum | 0;
  for (const key in value) {
    const part = (value as Record<string, unknown>)[key];
    if (part !== undefined) hash = (hash + mix(hashText(key), hashOf(part, depth + 1))) | 0;
  }
  return mix(7, hash);
}

/**
 * A hash of JSON data that finds accidents, not forgeries. It is blind to the order of keys, so that a save may be
 * re-indented or pass through a database. Saves hold its value, so it must never change.
 */
export function checksum(value: unknown, depth = 0): number {
  return hashOf(value, depth) >>> 0;
}
