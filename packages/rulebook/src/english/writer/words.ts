import type { Amount, Bounds, Duration, Limit, Role } from "../../core/description.ts";

/** How one clause names things. */
export interface Voice {
  readonly role: (role: Role) => string;
  readonly name: (id: string) => string;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const titled = (id: string): string => id.split("-").map(capitalized).join(" ");

export const isNegative = (amount: Amount): boolean => (typeof amount === "number" ? amount : amount.times) < 0;

/** An amount without its sign. */
export function size(amount: Amount): string {
  if (typeof amount === "number") return String(Math.abs(amount));
  const times = Math.abs(amount.times);
  return `${times === 1 ? "" : times}${amount.of === "movement" ? "Movement" : amount.of.toUpperCase()}${amount.plus ? `+${Math.abs(amount.plus)}` : ""}`;
}

export const signed = (amount: Amount): string => `${isNegative(amount) ? "−" : "+"}${size(amount)}`;

/** "1 die", "2 dice". */
export const counted = (text: string, one: string, many = `${one}s`): string =>
  `${text} ${/^[+−]?1$/.test(text) ? one : many}`;

export const inches = (amount: Amount): string => counted(size(amount), "inch", "inches");

export const dice = (amount: Amount): string => counted(signed(amount), "die", "dice");

export function bounds({ atLeast, atMost }: Bounds): string {
  if (atLeast === undefined) return `${size(atMost ?? 0)} or less`;
  if (atMost === undefined) return `${size(atLeast)} or more`;
  return atLeast === atMost ? size(atLeast) : `${size(atLeast)} to ${size(atMost)}`;
}

export function limitText({ times, per, each }: Limit): string {
  return `${["once", "twice"][times - 1] ?? `${times} times`} per ${per}${each ? " for each model" : ""}`;
}

const UNTIL: Readonly<Record<NonNullable<Duration["until"]>, string>> = {
  attack: "for this attack",
  activation: "until the end of this activation",
  "next-activation-start": "until the start of its next activation",
  "next-activation": "until the end of its next activation",
  "during-next-activation": "during its next activation",
  round: "until the end of the round",
  "next-round": "until the end of the next round",
};

export function untilText({ until, next }: Duration): string {
  return until ? UNTIL[until] : next ? "" : "for the rest of the game";
}

export const phrase = (...words: readonly (string | false | undefined)[]): string => words.filter(Boolean).join(" ");

/** A verb phrase as it follows one model's name. */
export function thirdPerson(base: string): string {
  return base.replace(/^(automatically )?([\w-]+)/, (_, adverb = "", verb: string) => {
    const irregular = { be: "is", have: "has", cannot: "cannot", carry: "carries", fly: "flies" }[verb];
    return adverb + (irregular ?? (/(?:s|sh|ch)$/.test(verb) ? `${verb}es` : `${verb}s`));
  });
}
