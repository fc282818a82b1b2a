import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import { formatCard, parseCard } from "../cards/notation.ts";
import { compiled } from "../rules/bind.ts";
import type { Rules } from "../rules/types.ts";
import type { GameSetup, ModelSetup } from "../setup/setup.ts";
import { type Batch, shiftsOf, type WinRateShift } from "./compare.ts";
import { gamesIn, type Totals } from "./report.ts";
import { type Estimate, shareOf } from "./statistics.ts";

/** Something to give every model of a side: an ability, or else a Unit Type or flag. */
export interface Gift {
  readonly id: string;
  /** With its X, as a card would have it. */
  readonly name: string;
  readonly card: Card;
}

/** The games to play to weigh some gifts: as they are, with +1 Quality, and with each gift. */
export interface WorthStudy {
  readonly side: string;
  readonly gifts: readonly Gift[];
  readonly setups: readonly GameSetup[];
  /** For each setup, how many models it changes. */
  readonly changed: readonly number[];
  /** The ids of gifts that work without being counted, as a ban or an immunity does. */
  readonly quiet: readonly string[];
  /** The names of gifts that the engine cannot play, and so are not weighed. */
  readonly unplayed: readonly string[];
}

/** `no-clear-effect` took effect in play without moving the win rate beyond chance; `never-fired` had no chance to. */
export type Verdict = "helps" | "hurts" | "no-clear-effect" | "never-fired" | "already-held";

/** What one ability adds to a side's win rate. */
export interface AbilityWorth {
  readonly id: string;
  readonly name: string;
  /** How many models gained it. */
  readonly models: number;
  readonly shift: number;
  /** At 95%. */
  readonly interval: readonly [low: number, high: number];
  readonly pValue: number;
  /** How often it took effect over all games, for any model: with the gift, and without. */
  readonly fired: number;
  readonly firedBefore: number;
  readonly verdict: Verdict;
}

export interface Worth {
  readonly side: string;
  readonly sideName: string;
  readonly games: number;
  /** The side's win rate as it is. */
  readonly winRate: Estimate;
  /** The shift for +1 Quality, which models at the cap do not get. */
  readonly quality: number;
  readonly qualityInterval: AbilityWorth["interval"];
  readonly qualityModels: number;
  /** The best first. */
  readonly abilities: readonly AbilityWorth[];
  readonly leftOut: readonly string[];
}

/** These are asked whenever something is planned, and so are never counted as taking effect. */
const QUIET = /^(cannot-|ignore-|immune|movement|range|crystals)/;

/** Reads a name as a card would have it, such as `Armored(2)`. */
export function readGift(text: string, rules: Rules): Gift {
  let card: Card;
  try {
    card = parseCard(`Q1, ${text}`, rules);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, error.reason.replace(/^In the card ".*?": /s, ""));
  }
  // One name may be both an ability and a flag, as Gas Mask is.
  const [id, ...others] = new Set([...card.abilities.map((ability) => ability.id), ...card.types, ...card.flags]);
  if (id === undefined || others.length > 0)
    throw new InputError("bad-option", `Name one ability, such as Dodge or Armored(2), and not "${text}".`);
  const abilities = card.abilities.map((ability) => ({ ...ability, x: rules.xOf(ability) }));
  return { id, name: formatCard({ ...card, abilities }, rules).replace(/^(?:[QDMR][\d.]+ )+/, ""), card };
}

export function everyGift(rules: Rules): Gift[] {
  return Object.values(compiled(rules).data.entries).flatMap(({ kind, name }) =>
    kind === "ability" ? readGift(name, rules) : [],
  );
}

function given(card: Card, { card: gift }: Gift, rules: Rules): Card | null {
  const isHeld = ({ id, x }: Card["abilities"][number]): boolean =>
    card.abilities.some((held) => held.id === id && (rules.xOf(held) ?? 0) >= (rules.xOf({ id, x }) ?? 0));
  const abilities = gift.abilities.filter((ability) => !isHeld(ability));
  const types = gift.types.filter((id) => !card.types.includes(id));
  const flags = gift.flags.filter((id) => !card.flags.includes(id));
  if (abilities.length + types.length + flags.length === 0) return null;
  return {
    ...gift,
    ...card,
    abilities: [...card.abilities.filter(({ id }) => id !== abilities[0]?.id), ...abilities],
    types: [...card.types, ...types],
    flags: [...card.flags, ...flags],
  };
}

function sideOf({ sides = [] }: GameSetup, wanted: string | undefined): string {
  const side = sides.find(({ id, name = id }) => wanted === undefined || [id, name].map(toId).includes(toId(wanted)));
  if (side) return side.id;
  const ids = sides.map(({ id }) => id);
  const hint = didYouMean(wanted ?? "", ids) || ` The sides are ${ids.join(", ")}.`;
  throw new InputError("unknown-name", `There is no side "${wanted}".${hint}`);
}

/** @param wanted - The side that gains. The first, unless given. */
export function planStudy(setup: GameSetup, offered: readonly Gift[], rules: Rules, wanted?: string): WorthStudy {
  const side = sideOf(setup, wanted);
  const { coded, numbers } = compiled(rules);
  const own = Object.entries(setup.models).filter(([, model]) => model.side === side);
  const variant = (change: (card: Card, model: ModelSetup) => Partial<ModelSetup> | null): [GameSetup, number] => {
    const changes = own.flatMap(([id, model]) => {
      const made = change(typeof model.card === "string" ? parseCard(model.card, rules) : model.card, model);
      return made ? [[id, { ...model, ...made }] as const] : [];
    });
    return [{ ...setup, models: { ...setup.models, ...Object.fromEntries(changes) } }, changes.length];
  };
  const isPlayed = ({ card }: Gift): boolean => card.abilities.every(({ id }) => coded.has(id));
  const gifts = offered.filter(isPlayed);
  const variants = [
    variant(() => null),
    variant((card, { quality }) =>
      card.quality < numbers.qualityCap.quality
        ? { card: { ...card, quality: card.quality + 1 }, ...(quality && { quality: quality + 1 }) }
        : null,
    ),
    ...gifts.map((gift) =>
      variant((before) => {
        const card = given(before, gift, rules);
        return card && { card };
      }),
    ),
  ];
  return {
    side,
    gifts,
    setups: variants.map(([made]) => made),
    changed: variants.map(([, models]) => models),
    quiet: gifts.flatMap(({ id }) =>
      coded.get(id)?.definition.bindings.some(({ hook }) => QUIET.test(hook)) ? id : [],
    ),
    unplayed: offered.filter((gift) => !isPlayed(gift)).map(({ name }) => name),
  };
}

function verdictOn(
  id: string,
  { beyondChance, shift }: WinRateShift,
  before: Totals,
  after: Totals,
  isQuiet: boolean,
): Verdict {
  if (beyondChance) return shift.value > 0 ? "helps" : "hurts";
  if (isQuiet && after.digest !== before.digest) return "no-clear-effect";
  const fired = after.fired[id] ?? 0;
  const firedForOthersAlone = fired === before.fired[id] && after.digest === before.digest;
  return fired === 0 || firedForOthersAlone ? "never-fired" : "no-clear-effect";
}

/** The results of a study's games. */
export function toWorth({ side, gifts, changed, quiet, unplayed }: WorthStudy, batch: Batch): Worth {
  const before = batch.totals[0] as Totals;
  const place = before.sides.findIndex(({ id }) => id === side);
  const shiftIn = (variant: number): WinRateShift => shiftsOf(batch, variant)[place] as WinRateShift;
  const abilities = gifts.map(({ id, name }, index): AbilityWorth => {
    const variant = index + 2;
    const [after, models, found] = [batch.totals[variant] as Totals, changed[variant] ?? 0, shiftIn(variant)];
    return {
      ...{ id, name, models, shift: found.shift.value, interval: [found.shift.low, found.shift.high] },
      ...{ pValue: found.pValue, fired: after.fired[id] ?? 0, firedBefore: before.fired[id] ?? 0 },
      verdict: models === 0 ? "already-held" : verdictOn(id, found, before, after, quiet.includes(id)),
    };
  });
  const { shift } = shiftIn(1);
  const games = gamesIn(before);
  return {
    ...{ side, sideName: before.sides[place]?.name ?? side, games },
    winRate: shareOf(before.sides[place]?.wins ?? 0, games),
    ...{ quality: shift.value, qualityInterval: [shift.low, shift.high], qualityModels: changed[1] ?? 0 },
    abilities: abilities.sort((a, b) => b.shift - a.shift),
    leftOut: [...new Set([...unplayed, ...before.leftOut])],
  };
}
