import { InputError, type Place } from "@coffin-canyon/rulebook/core";
import type { Warning } from "../faction/types.ts";
import { type RosterOptions, rosterFrom } from "../roster/build-roster.ts";
import type { Roster, RosterPick } from "../roster/types.ts";
import { pickOf, readLine } from "./pick.ts";
import { type Listed, scanList } from "./scan.ts";

const doubtsOf = ({ doubts, place }: Listed): Warning[] =>
  doubts.map((message) => ({ code: "doubtful-number", message, ...place }));

/** One unit as a line of a list gives it: `2x Lookout: Q2 R12 Shooter [45]`, or `2x Mucker + Gas Mask`. */
export function readPick(
  text: string,
  place: Place,
  options: RosterOptions,
): { pick: RosterPick; warnings: Warning[] } {
  const line = readLine(text, place, options);
  return { pick: pickOf(line, place, options), warnings: doubtsOf({ ...line, place }) };
}

/** Some apps give the cost of a whole line. The list's own total shows when they have. */
function withCostsPerModel(units: readonly Listed[], total: number | undefined): readonly Listed[] {
  const divided = units.map((unit) =>
    unit.cost === undefined || unit.isCostSure ? unit : { ...unit, cost: unit.cost / (unit.count ?? 1) },
  );
  const sum = divided.reduce((all, { cost = 0, count = 1 }) => all + cost * count, 0);
  return total !== undefined && Math.abs(sum - total) < 1e-6 ? divided : units;
}

/** A roster from a list as people type, paste or save it. Every figure that it states is checked. */
export function readList(text: string, options: RosterOptions, budget: number | undefined): Roster {
  const { file } = options;
  const { margin, warnings, ...scanned } = scanList(text, options);
  if (scanned.units.length === 0) {
    const [first] = warnings;
    const place = { file, line: first?.line, column: first?.column };
    throw new InputError("empty-file", `The file lists no units.${first ? ` ${first.message}` : ""}`, place);
  }
  const units = withCostsPerModel(scanned.units, margin.total ?? margin.points);
  const build = (points: number | undefined): Roster => {
    const name = margin.name ?? file?.replace(/^.*[\\/]/, "").replace(/\.\w+$/, "");
    const picks = units.map((unit) => pickOf(unit, unit.place, options));
    return rosterFrom({ name, budget: points, picks }, options, (index) => units[index]?.place ?? {});
  };
  const warn = (code: string, message: string, place: Place = { file }) => warnings.push({ code, message, ...place });

  let roster = build(budget ?? margin.budget);
  if (margin.points !== undefined && margin.points !== roster.cost && (budget ?? margin.budget) === undefined) {
    roster = build(margin.points);
    if (margin.total === undefined)
      warn("read-as-budget", `The list's ${margin.points} points are read as its budget.`);
  }
  warnings.push(...units.flatMap(doubtsOf));
  if (units.some(({ cost }, index) => cost !== scanned.units[index]?.cost)) {
    warn("line-totals", "Each cost is read as that of its whole line, since that gives the list's total.");
  }
  for (const [index, { unit, card, cost }] of roster.entries.entries()) {
    const listed = units[index];
    if (!unit || listed?.cost === undefined || listed.cost === card.cost || listed.cost === cost) continue;
    warn(
      "cost-differs",
      `The list gives ${card.name} a cost of ${listed.cost}; its faction, ${card.cost}.`,
      listed.place,
    );
  }
  if (margin.total !== undefined && Math.abs(margin.total - roster.cost) > 1e-6) {
    warn("cost-differs", `The list gives a total of ${margin.total}; its units add up to ${roster.cost}.`);
  }
  if (margin.models !== undefined && margin.models !== roster.cards.length) {
    warn("count-differs", `The list says that it has ${margin.models} models; it holds ${roster.cards.length}.`);
  }
  return { ...roster, warnings: [...roster.warnings, ...warnings] };
}
