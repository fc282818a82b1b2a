import { InvalidArgumentError } from "commander";

/** Reads an argument that must be a whole number, with or without a sign. */
export function integer(text: string): number {
  if (!/^[-+]?\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** Reads an argument that must be a whole number, 0 or more. */
export function wholeNumber(text: string): number {
  if (integer(text) < 0) throw new InvalidArgumentError("It must be 0 or more.");
  return Number(text);
}
