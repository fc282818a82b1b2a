import { type OptionSource, textOf } from "./schema.ts";
import type { Reading, Stats } from "./types.ts";

export type OptionKind = "upgrade" | "variant";
type Stat = Exclude<keyof Stats, "cost">;
type Verdict = Pick<Reading, "as" | "ambiguous" | "reason">;

const STATS: readonly Stat[] = ["quality", "defense", "move", "range"];

const SIGNED_IN_TEXT: Readonly<Record<Stat, RegExp>> = {
  quality: /\+(\d+) ?(?:quality|q)\b/i,
  defense: /\+(\d+) ?(?:defen[sc]e|d)\b/i,
  move: /\+(\d+)(?:["”]| ?inch(?:es)?)? ?(?:move|movement)\b/i,
  range: /\+(\d+)(?:["”]| ?inch(?:es)?)? ?range\b/i,
};

/** All that bears on how one figure is read. */
interface Evidence {
  readonly field: Stat;
  readonly base: number;
  readonly written: number;
  readonly kind: OptionKind;
  readonly text: string;
  /** The option's other stat figures. */
  readonly others: readonly number[];
  readonly isCheaper: boolean;
  /** Whether the cost, which is plainly an addition there, stands among the modifiers. */
  readonly isBesideCost: boolean;
  readonly qualityCap: number;
}

const sure = (as: Reading["as"], reason: string): Verdict => ({ as, ambiguous: false, reason });
const likely = (as: Reading["as"], reason: string): Verdict => ({ as, ambiguous: true, reason });

/** Decides, field by field, whether each figure of an upgrade or variant is a difference or a final value. */
export function readFigures(unit: Stats, option: OptionSource, kind: OptionKind, qualityCap: number): Reading[] {
  const figures = STATS.flatMap((field) => {
    const written = option[field] ?? option.stat_modifiers?.[field];
    return typeof written === "number" ? { field, written } : [];
  });
  const readings = figures.map(({ field, written }): Reading => {
    const base = unit[field] ?? 0;
    const verdict =
      option[field] === written && written >= (field === "quality" ? 1 : 0)
        ? sure("final", "it stands beside the name, as a unit's own stats do")
        : judgeStat({
            field,
            base,
            written,
            kind,
            text: textOf(option) ?? "",
            others: figures.filter((other) => other.field !== field).map((other) => other.written),
            isCheaper: (option.cost ?? 0) < 0,
            isBesideCost: option.stat_modifiers?.cost !== undefined,
            qualityCap,
          });
    return toReading(field, base, written, verdict, qualityCap);
  });

  const cost = option.cost ?? option.stat_modifiers?.cost;
  if (typeof cost !== "number") return readings;
  const isAdded = kind === "upgrade" || option.cost !== cost;
  const verdict = isAdded ? sure("difference", "it is a price to add") : judgeCost(unit.cost, cost, readings);
  return [...readings, toReading("cost", unit.cost, cost, verdict, qualityCap)];
}

/** Keeps a figure within what a card can hold. */
export function clampStat(field: keyof Stats, value: number, qualityCap: number): number {
  return field === "quality" ? Math.min(qualityCap, Math.max(1, value)) : Math.max(0, value);
}

function toReading(field: keyof Stats, from: number, written: number, verdict: Verdict, qualityCap: number): Reading {
  const exact = verdict.as === "final" ? written : from + written;
  const to = clampStat(field, exact, qualityCap);
  if (to === exact) return { field, written, from, to, ...verdict };
  return { field, written, from, to, ...likely(verdict.as, `${verdict.reason}; it stops at ${to}`) };
}

function judgeStat(evidence: Evidence): Verdict {
  const { field, base, written, kind, text } = evidence;
  if (written < 0) return sure("difference", "it is negative");
  if (base === 0) return sure(field === "range" ? "final" : "difference", "both readings give the same");
  if (written === 0) {
    return field === "quality" ? sure("difference", "Quality cannot be 0") : likely("difference", "0 is no change");
  }

  const stated = Number(SIGNED_IN_TEXT[field].exec(text)?.[1]);
  if (stated === written) return sure("difference", `its text says +${stated}`);
  if (base + stated === written) return sure("final", `its text says +${stated}`);

  if (field === "range") {
    const isCertain = written >= base || new RegExp(`\\b${written}(?:["”]| ?inch)`).test(text);
    return (isCertain ? sure : likely)("final", "a range is given whole");
  }
  // No pool of dice is large enough to beat a Defense above the Quality cap.
  const isTooHigh = field !== "move" && base + written > evidence.qualityCap;
  if (isTooHigh && written >= base) return sure("final", `adding it would pass ${evidence.qualityCap}`);
  if (kind === "variant") return judgeVariantStat(evidence, isTooHigh);
  if (written < base || written === 1) return sure("difference", "an upgrade adds to a stat");
  if (written === base) return likely("difference", "as a final value it would change nothing");
  return likely("final", "adding it would more than double the stat");
}

function judgeVariantStat(evidence: Evidence, isTooHigh: boolean): Verdict {
  const { field, base, written, others, isCheaper, isBesideCost } = evidence;
  if (others.some((other) => other < 0) && written < base) return likely("difference", "another figure is negative");
  if (isTooHigh && (written > 1 || isCheaper)) return sure("final", `adding it would pass ${evidence.qualityCap}`);
  if (isBesideCost && written < base) return likely("difference", "it stands beside a cost to add");
  if (written === base && others.length === 0 && field !== "move") {
    return likely("difference", "as a final value it would change nothing");
  }
  if (field === "move" && written >= base) return sure("final", "adding it would double the Movement");
  if (isCheaper && field !== "move" && written <= base) return likely("final", "a cheaper variant is weaker");
  return Math.abs(written - base) <= written
    ? likely("final", "that is the smaller change")
    : likely("difference", "that is the smaller change");
}

function judgeCost(base: number, written: number, stats: readonly Reading[]): Verdict {
  if (written < 0) return sure("difference", "it is negative");
  if (written === 0 || base === 0) return sure("difference", "one of the two costs is 0");
  if (written >= base) return likely("final", "it is no less than the whole unit's cost");
  const gain = stats
    .filter(({ field }) => field === "quality" || field === "defense")
    .reduce((sum, { from, to }) => sum + to - from, 0);
  if (gain > 0) return sure("difference", "a stronger variant costs more");
  if (written < base / 3) return sure("difference", "it is too small to be the whole cost");
  return gain < 0
    ? likely("final", "a weaker variant costs less")
    : likely("difference", "it is below the unit's cost");
}

const FIELD_NAMES: Readonly<Record<keyof Stats, string>> = {
  quality: "Quality",
  defense: "Defense",
  move: "Movement",
  range: "range",
  cost: "cost",
};

/** What a figure does to a card, as a player would put it: "+1 Defense", or "Range 12″". */
export function describeChange({ field, as, from, to }: Reading): string {
  const name = FIELD_NAMES[field].replace(/^\w/, (letter) => letter.toUpperCase());
  const inches = field === "move" || field === "range" ? "″" : "";
  return as === "final" ? `${name} ${to}${inches}` : `${to < from ? "−" : "+"}${Math.abs(to - from)}${inches} ${name}`;
}

/** A sentence that says how a figure was read, and why. It is for whoever writes a faction file, not for players. */
export function describeReading({ field, written, as, from, to, ambiguous, reason }: Reading): string {
  const how = as === "final" ? "the final value" : "a difference";
  return `${FIELD_NAMES[field]} ${written} read as ${how}, ${from} → ${to} (${ambiguous ? "ambiguous: " : ""}${reason})`;
}
