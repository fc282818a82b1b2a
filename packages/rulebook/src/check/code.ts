import { type Coverage, KIND_NAMES, keyOf, type Position, playsFromText, type Rule, titleOf } from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import type { Context } from "./context.ts";
import { hasWording, type Lock } from "./lock.ts";

/** The kinds of rule that an editor may add, rename and delete with no developer. */
export const HELD_KINDS: ReadonlySet<string | undefined> = new Set(["ability", "trait", "unit-type"]);

/** The first line of a book, for findings that have no better place. */
export function startOf({ layouts }: Context): Position {
  return { file: layouts[0]?.file ?? "rulebook", line: 1, column: 1 };
}

/** Finds rules and rulings that are gone. A book in other words has other sections, so only its listed rules count. */
export function checkLostRules(context: Context, coded: ReadonlySet<string>, lock: Lock | undefined): Diagnostic[] {
  const { book, base, scope } = context;
  const present = new Set([...book.rules, ...book.rulings].map(keyOf));
  const known = new Map([...(base?.rules ?? []), ...(base?.rulings ?? [])].map((source) => [keyOf(source), source]));
  const listed = [...(lock ?? [])].filter(([, { kind }]) => HELD_KINDS.has(kind)).map(([key]) => key);
  return [...new Set([...coded, ...listed])].flatMap((key) => {
    const source = known.get(key);
    const rule = source && "kind" in source ? source : undefined;
    const isExpected = scope === "source" || (scope === "whole" && rule && rule.kind !== "section");
    if (present.has(key) || !isExpected) return [];
    const home = rule?.chapter ?? (source && "rule" in source ? source.rule : undefined);
    // A ruling goes with the ability that it stood beside.
    const host = !rule && home ? known.get(home) : undefined;
    if (host && "kind" in host && HELD_KINDS.has(host.kind) && !present.has(host.key)) return [];
    const position = book.rules.find((each) => each.key === home)?.position ?? startOf(context);
    const kind = lock?.get(key)?.kind ?? rule?.kind;
    if (scope === "source" && kind && HELD_KINDS.has(kind)) {
      if (lock && !lock.get(key)?.wording) return [];
      const name = rule?.name ?? key;
      const message = `The ${KIND_NAMES[kind]} ${name} is gone, so cards and links that name it stop working.`;
      const fix = `If it was renamed, write *Formerly ${name}.* under the new heading. If it was deleted, run check with --confirm ${key}.`;
      return [warning("deleted-rule", position, message, fix)];
    }
    const message = `There is code for ${rule ? `${rule.name} ("${key}")` : `"${key}"`}, and the text has no such rule.`;
    const fix = `Put it back, or write *Formerly ${rule?.name ?? key}.* under its new heading, or have a developer remove its code.`;
    // What the lock has never held is newer than this copy of the text.
    const finding = lock && !lock.has(key) ? warning : error;
    return [
      finding("missing-rule", position, message, rule ? fix : "Put it back, or have a developer remove its code."),
    ];
  });
}

/** Finds a timing or limit that the text states and the code cannot follow. */
export function checkTimings(rules: readonly Rule[], unfollowed: (rule: Rule) => string | undefined): Diagnostic[] {
  return rules.flatMap((rule) => {
    const message = unfollowed(rule);
    const fix = "Put it back as it was, or have a developer change the code.";
    return message ? [error("unfollowed-timing", rule.position, message, fix)] : [];
  });
}

/** Finds rules with code, and rulings, whose wording has changed since the lock confirmed it. */
export function checkLock({ book }: Context, lock: Lock, coded: ReadonlySet<string>, coverage: Coverage): Diagnostic[] {
  const sources = [
    ...book.rules.filter((rule) => coded.has(rule.key) && !playsFromText(rule, coverage)),
    ...book.rulings.filter(({ provisional }) => !provisional),
  ];
  return sources.flatMap((source) => {
    const confirmed = lock.get(keyOf(source));
    if (confirmed && hasWording(source, confirmed)) return [];
    const name = titleOf(source);
    const fix = `See that the code still fits, then run check with --confirm ${keyOf(source)}.`;
    return confirmed
      ? [error("reworded", source.position, `${name} was reworded since its code was confirmed.`, fix)]
      : [warning("unconfirmed", source.position, `${name} has never been confirmed against the code.`, fix)];
  });
}
