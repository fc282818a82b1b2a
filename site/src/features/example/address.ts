import type { Attempt, Edits } from "./script.ts";

// Each changed example is one `try` parameter: a version, a dot, and JSON in URL-safe base 64.
const PARAMETER = "try";
const VERSION = 1;
const LONGEST = 8000;

const DAMAGED = "This link is damaged, so the example is shown as written.";
const NEWER = "This link was made by a newer version of the site, so the example is shown as written.";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
const isTexts = (value: unknown): boolean =>
  isFields(value) && Object.values(value).every((text) => typeof text === "string");
const isList = (value: unknown, fits: (item: unknown) => boolean): boolean => Array.isArray(value) && value.every(fits);
const isFace = (value: unknown): boolean => isCount(value) && value > 0;

const EDIT_CHECKS = new Map<string, (value: unknown) => boolean>([
  ["dice", (value) => isList(value, (faces) => isList(faces, isFace))],
  ["answers", (value) => isList(value, (step) => isList(step, (answer) => typeof answer === "string"))],
  ["seed", isCount],
  ["cards", isTexts],
  ["rulings", isTexts],
]);

function encode(id: string, { edits, step }: Attempt): string {
  const bytes = new TextEncoder().encode(JSON.stringify({ id, step, ...edits }));
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${VERSION}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** An example's state, or what to tell the reader instead. */
export type Linked =
  { readonly id: string; readonly attempt: Attempt } | { readonly id?: never; readonly fault: string };

function decode(parameter: string): Linked {
  const [, version, text = ""] = /^(\d+)\.(.*)$/s.exec(parameter) ?? [];
  if (Number(version) > VERSION) return { fault: NEWER };
  if (Number(version) !== VERSION || text.length > LONGEST) return { fault: DAMAGED };
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
    const { id, step, ...edits } = JSON.parse(new TextDecoder().decode(bytes)) as Fields;
    const isSound = Object.entries(edits).every(([key, value]) => EDIT_CHECKS.get(key)?.(value));
    if (typeof id === "string" && isSound && (step === undefined || isCount(step)))
      return { id, attempt: { edits: edits as Edits, step } };
  } catch {
    // Text that is not base 64 or not JSON is as damaged as a wrong field.
  }
  return { fault: DAMAGED };
}

export function readAddress(): Linked[] {
  return new URLSearchParams(location.search).getAll(PARAMETER).map(decode);
}

/** Puts one example's state in the address, beside those of the others. Null takes it out. */
export function writeAddress(id: string, attempt: Attempt | null): void {
  const address = new URL(location.href);
  const others = address.searchParams.getAll(PARAMETER).filter((text) => ![id, undefined].includes(decode(text).id));
  address.searchParams.delete(PARAMETER);
  for (const text of attempt ? [...others, encode(id, attempt)] : others) address.searchParams.append(PARAMETER, text);
  address.hash = id;
  history.replaceState(history.state, "", address);
}
