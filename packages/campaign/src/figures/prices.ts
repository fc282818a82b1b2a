import { type BookFacts, InputError, type RuleFacts, readQuantities, toId } from "@coffin-canyon/rulebook/core";
import { choose } from "../names.ts";
import type { Figures, PriceModifier, Resource } from "./figures.ts";

type Row = readonly string[];

/** The resources and their prices, from the topmost book that lists any. */
export function readResources(books: readonly BookFacts[]): Resource[] {
  const { rule, rows } = topmostRows(books, "resources-and-base-costs", priceLines);
  return rows.map(([name = "", price = ""]) => {
    const [, credits, more] = /^(\d+)\s*(?:credits?)?\s*(\+|or more)?$/i.exec(price.trim()) ?? [];
    if (!credits) throw unreadable(rule, `the price "${price}" of ${name}`, "10 or 12+");
    return { id: toId(name), name, credits: Number(credits), orMore: more !== undefined };
  });
}

/** The States' price changes, from the topmost book that lists any. */
export function readModifiers(
  books: readonly BookFacts[],
  states: Figures["states"],
  resources: readonly Resource[],
): PriceModifier[] {
  const { rule, rows } = topmostRows(books, "state-modifiers", modifierLines);
  return rows.map(([state = "", resource = "", price = ""]) => {
    const factor = readQuantities(price).find(({ unit, value }) => unit === "multiplier" && value >= 0)?.value;
    if (factor === undefined) throw unreadable(rule, `the price change "${price}" of ${resource}`, "×2 or ×½");
    return {
      state: choose(states, state, "Canyon State", rule.position).id,
      resource: choose(resources, resource, "resource", rule.position).id,
      factor,
    };
  });
}

/** Markdown gives prices as a table; the author's plain text gives them a line each. */
function topmostRows(
  books: readonly BookFacts[],
  id: string,
  fromLines: (lines: readonly string[]) => Row[],
): { rule: RuleFacts; rows: readonly Row[] } {
  for (const book of books.toReversed()) {
    const rule = book.rules.find((one) => one.id === id || one.id === `${id}-examples`);
    if (!rule) continue;
    const lines = proseOf(rule).split("\n");
    const rows = rule.tables[0]?.rows ?? fromLines(lines.map((line) => line.replace(/^[-•*\s]+/, "").trim()));
    if (rows.length > 0) return { rule, rows };
    if (book.format === "markdown") {
      throw new InputError("missing-table", `${rule.name} no longer has its table of prices.`, rule.position);
    }
  }
  throw new InputError("missing-rule", `The rulebook has no rule "${id}" to give the campaign's prices.`);
}

/** Lines such as "Coal – 10". */
function priceLines(lines: readonly string[]): Row[] {
  return lines.flatMap((line) => {
    const match = /^([^:–—]{1,80}?) ?[-:–—] ?(\d.*)$/.exec(line);
    return match ? [match.slice(1)] : [];
  });
}

/** Lines such as "Feed costs ½", each under a line that names its State. */
function modifierLines(lines: readonly string[]): Row[] {
  let state = "";
  return lines.flatMap((line) => {
    if (line.endsWith(":")) state = line.slice(0, -1);
    const match = /^(.{1,80}?) costs? (.+)$/i.exec(line);
    return match && state ? [[state, ...match.slice(1)]] : [];
  });
}

function unreadable(rule: RuleFacts, what: string, example: string): InputError {
  return new InputError("invalid-number", `${rule.name}: cannot read ${what}. Write it as ${example}.`, rule.position);
}

/** A rule's text, where its book has prose. */
function proseOf(rule: RuleFacts): string {
  return "text" in rule && typeof rule.text === "string" ? rule.text : "";
}
