import { didYouMean, KIND_NAMES, type Position, type Rule } from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import type { Context } from "./context.ts";
import { fingerprint, type Lock, lockKey } from "./lock.ts";

const NEEDS_CODE = new Set(["ability", "trait", "unit-type"]);

/** The first line of a book, for findings that have no better place. */
export function startOf({ layouts }: Context): Position {
  return { file: layouts[0]?.file ?? "rulebook", line: 1, column: 1 };
}

/** Finds abilities, traits and Unit Types that have no code. */
export function checkRulesHaveCode({ book }: Context, coded: ReadonlySet<string>): Diagnostic[] {
  const orphans = [...coded].filter((id) => !book.rules.some((rule) => rule.key === id));
  return book.rules
    .filter(({ kind, key }) => NEEDS_CODE.has(kind) && !coded.has(key) && !key.includes("~"))
    .map(({ kind, name, key, position }) => {
      const fix = `Have a developer add "${key}" to the engine, even if only as a rule for players to judge.`;
      const hint = didYouMean(key, orphans);
      return error("missing-code", position, `The ${KIND_NAMES[kind]} ${name} has no code.${hint}`, fix);
    });
}

/** Finds code whose rule or ruling is gone. A book in other words has other sections, so only its listed rules count. */
export function checkCodeHasRules(context: Context, keys: ReadonlySet<string>): Diagnostic[] {
  const { book, base, scope } = context;
  const present = new Set([...book.rules, ...book.rulings].map(lockKey));
  return [...keys].flatMap((key) => {
    const known = [...(base?.rules ?? []), ...(base?.rulings ?? [])].find((source) => lockKey(source) === key);
    const rule = known && "kind" in known ? known : undefined;
    const isExpected = scope === "source" || (scope === "whole" && rule && rule.kind !== "section");
    if (present.has(key) || !isExpected) return [];
    const home = rule?.chapter ?? (known && "rule" in known ? known.rule : undefined);
    const position = book.rules.find((each) => each.key === home)?.position ?? startOf(context);
    const message = `There is code for ${rule ? `${rule.name} ("${key}")` : `"${key}"`}, and the text has no such rule.`;
    return [
      error(
        "missing-rule",
        position,
        message,
        "Put the rule back under that name, or have a developer remove its code.",
      ),
    ];
  });
}

/** Finds a timing or limit that the text states and the code cannot follow. */
export function checkTimings({ book }: Context, unfollowed: (rule: Rule) => string | undefined): Diagnostic[] {
  return book.rules.flatMap((rule) => {
    const message = unfollowed(rule);
    const fix = "Put it back as it was, or have a developer change the code.";
    return message ? [error("unfollowed-timing", rule.position, message, fix)] : [];
  });
}

/** Finds rules with code, and rulings, whose wording has changed since the lock confirmed it. */
export function checkLock({ book }: Context, lock: Lock, keys: ReadonlySet<string>): Diagnostic[] {
  const sources = [
    ...book.rules.filter(({ key }) => keys.has(key)),
    ...book.rulings.filter(({ provisional }) => !provisional),
  ];
  return sources.flatMap((source) => {
    const confirmed = lock.get(lockKey(source));
    if (confirmed === fingerprint(source)) return [];
    const name = "name" in source ? source.name : `The ruling ${source.id}`;
    const fix = `See that the code still fits, then run check with --confirm ${lockKey(source)}.`;
    return confirmed
      ? [error("reworded", source.position, `${name} was reworded since its code was confirmed.`, fix)]
      : [warning("unconfirmed", source.position, `${name} has never been confirmed against the code.`, fix)];
  });
}
