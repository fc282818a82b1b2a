import type { Card } from "coffin-canyon";
import { type Roster, readRoster, writeRoster } from "coffin-canyon/forces";
import { messageOf } from "../../lib/files.ts";
import { STARTER_GANG } from "../../lib/first-game.ts";
import { forceRules } from "../forces/rulebooks.ts";

/** A roster as it was given: card notation to edit, or with `file` the text of a roster file. */
export interface Force {
  readonly text: string;
  readonly file: string;
  /** What was typed before another roster was picked, to come back to. */
  readonly typed?: string;
}

export function forceOf(roster: Roster): Force {
  return { text: writeRoster(roster), file: roster.name };
}

/** Another roster in the place of one, without losing what was typed. */
export function replace(old: Force, next: Force): Force {
  const isTyped = !old.file && old.text.trim() !== "" && !STARTERS.some(({ text }) => text === old.text);
  const typed = isTyped ? old.text : old.typed;
  return { text: next.text, file: next.file, ...(typeof typed === "string" && { typed }) };
}

/** Cards of our own making, for players who have no faction yet. */
export const STARTERS: readonly { readonly name: string; readonly text: string }[] = [
  { name: "Starter gang, no abilities", text: STARTER_GANG.map(({ name, card }) => `${name}: ${card}`).join("\n") },
  {
    name: "Starter posse",
    text: "Marshal: Q4 D1 R12 Leader, Grit\nSharpshooter: Q3 R18 Deadeye\nBlacksmith: Q4 D1 Brutal Blow\n2x Deputy: Q3 R12 Grunt",
  },
  {
    name: "Starter brood",
    text: "Old Fang: Q5 D1 Monster, Fear, Brutal Blow\nSpitter: Q3 R8 Monster, Poison\n3x Crawler: Q2 M8 Monster, Dodge",
  },
];

export type Mustered = { readonly cards: readonly Card[]; readonly notes: string[] } | { readonly error: string };

/** A force's cards with what the reader should know about them, or why it has none. */
export function muster({ text, file }: Force): Mustered {
  if (text.trim() === "") return { error: "Choose a roster, open a file or type some units." };
  try {
    const { cards, problems, warnings } = readRoster(text, { ...(file && { file }), rules: forceRules() });
    if (cards.length === 0) return { error: "This roster has no models." };
    return { cards, notes: [...problems, ...warnings].map(({ message }) => message) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** Hands out names that differ from one another, since the engine's questions name models and nothing else. */
export function nameGiver(): (wanted: string, isOneOfMany?: boolean) => string {
  // The names become keys of an object.
  const taken = new Set(["__proto__", "constructor", "prototype"]);
  return (wanted, isOneOfMany = false) => {
    const stem = /^\d+$/.test(wanted) ? `No. ${wanted}` : wanted.slice(0, 120);
    let name = isOneOfMany ? `${stem} 1` : stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    taken.add(name);
    return name;
  };
}

/** Each side's cards, every one with a name of its own. A name that two sides share gets the side's before it. */
export function nameCards(
  sides: readonly { readonly name: string; readonly cards: readonly Card[] }[],
  giveName = nameGiver(),
): (Card & { name: string })[][] {
  const nameOf = ({ name }: Card): string => name || "Model";
  return sides.map((side) =>
    side.cards.map((card) => {
      const isNamesake = (other: Card): boolean => nameOf(other) === nameOf(card);
      const isShared = sides.some((other) => other !== side && other.cards.some(isNamesake));
      const wanted = isShared ? `${side.name} ${nameOf(card)}` : nameOf(card);
      return { ...card, name: giveName(wanted, side.cards.filter(isNamesake).length > 1) };
    }),
  );
}
