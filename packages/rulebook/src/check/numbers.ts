import {
  candidatesFor,
  describeDead,
  findNumber,
  findQuantity,
  type Need,
  partsOf,
  type Read,
  sourcesFor,
  whyUnfit,
} from "../core/index.ts";
import { type Diagnostic, error, warning } from "../diagnostic.ts";
import { startOf } from "./code.ts";
import type { Context } from "./context.ts";

/** Finds numbers that the code reads and the text no longer gives, or now gives more than one of. */
export function checkNumbers(context: Context, needs: readonly Need[]): Diagnostic[] {
  return needs.flatMap((need) =>
    Object.entries<Read>(need.reads).flatMap(([name, read]) => checkRead(context, need, name, read) ?? []),
  );
}

function checkRead(context: Context, need: Need, name: string, read: Read): Diagnostic | undefined {
  const { book, base, scope } = context;
  const sources = sourcesFor(book, need);
  const source = sources.find(({ quantities }) => findQuantity(quantities, read)) ?? sources[0];
  if (!source) return undefined;
  const title = "name" in source ? source.name : `The ruling ${source.id}`;
  const home = source.position ?? startOf(context);
  const original = base && sourcesFor(base, need)[0]?.quantities;
  const picked = findQuantity(source.quantities, read, original);
  // What its sentences are understood to say takes the place of a built-in rule's code.
  if (!picked && scope !== "source" && ("description" in source || book.format === "dictionary")) return undefined;
  if (!picked && source.id !== need.id && scope === "part") return undefined;
  if (!picked) {
    const { unit, cue } = partsOf(read);
    const what = unit && unit !== "none" ? `a number (${unit}) again, with its unit` : "a number again";
    const fix = `Give ${what}${cue ? `, in a sentence that matches ${cue}` : ""}.`;
    return error("missing-number", home, `${title} no longer gives the number that its code reads as "${name}".`, fix);
  }
  const why = whyUnfit(picked, read, need, original && findQuantity(original, read));
  if (why) {
    const { message } = describeDead(title, { quantity: picked, why });
    return error("bad-number", picked.position ?? home, message, "Write a number that the rule can be played by.");
  }
  if (!original) return undefined;
  const value = findNumber(source.quantities, read, original);
  // A build has no earlier text to go by, so it takes the numbers in their order.
  const built = findQuantity(source.quantities, read);
  if (scope === "source" && built !== picked && findNumber(source.quantities, read) !== value) {
    const message = `${title} has a new number before the ${value} that its code reads as "${name}", and a build would read that instead.`;
    return error("ambiguous-number", built?.position ?? home, message, `Move this after the ${value}.`);
  }
  // A section in other words has other numbers anyway.
  if (scope !== "source" && "kind" in source && source.kind === "section") return undefined;
  const [now, before] = [candidatesFor(source.quantities, read, original), candidatesFor(original, read)];
  if (now.length <= before.length || now.every((each) => each.value === picked.value)) return undefined;
  const message = `${title} now gives more than one number that could be its "${name}". The code reads this one, ${value}.`;
  return warning("ambiguous-number", picked.position ?? home, message, "If another is meant, put that one first.");
}
