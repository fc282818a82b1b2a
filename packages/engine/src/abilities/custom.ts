import {
  type Description,
  didYouMean,
  findNumber,
  InputError,
  type Read,
  readQuantities,
  TIMING_LABELS,
  type Timing,
  toId,
  type UsageLimit,
} from "@coffin-canyon/rulebook/core";
import { compileDescription } from "../effects/compile.ts";
import type { Modifier } from "../play/hooks.ts";
import type { ModelView } from "../state/view.ts";
import { actionOf, bindingsOf, HOOKS } from "./adapt.ts";
import { checkedDescription } from "./check-description.ts";
import type { AbilityContext, AttackView, RollView } from "./context.ts";
import { keepCode } from "./custom-code.ts";
import { statedLimit } from "./stated-limit.ts";

/** A custom ability's hook. */
export type AbilityHook<Subject, Name extends string, Result = void> = (
  subject: Subject,
  context: AbilityContext<Name>,
) => Result;

/** An ability of your own. A hook that adds to a sum returns a number, the reason that it does not apply, or false. */
export interface AbilitySpec<Name extends string = string> {
  readonly name: string;
  /** The rule in words. The numbers and the limit that hooks use, such as "twice per game", are read from here. */
  readonly text: string;
  /** What it does, as data, in place of hooks. The text is then only printed. */
  readonly description?: Description;
  /** Passive, unless there is an `action`. */
  readonly timing?: Timing;
  /** A name for each number that the hooks need, and its unit in the text. */
  readonly reads?: Readonly<Record<Name, Read>>;
  /** Dice on the model's own rolls. */
  readonly dice?: AbilityHook<RollView, Name, Modifier>;
  /** Dice on anyone's roll, while the model is in play. */
  readonly auraDice?: AbilityHook<RollView, Name, Modifier>;
  readonly discard?: AbilityHook<RollView, Name, "highest" | "lowest" | false>;
  readonly defense?: AbilityHook<AttackView, Name, Modifier>;
  readonly damageDealt?: AbilityHook<AttackView, Name, Modifier>;
  readonly damageTaken?: AbilityHook<AttackView, Name, Modifier>;
  readonly targeted?: AbilityHook<AttackView, Name>;
  readonly hit?: AbilityHook<AttackView, Name>;
  readonly activationStart?: AbilityHook<ModelView, Name>;
  readonly activationEnd?: AbilityHook<ModelView, Name>;
  /** Given each enemy that becomes engaged with the model. */
  readonly engaged?: AbilityHook<ModelView, Name>;
  /** Given each model that is removed. */
  readonly anyRemoved?: AbilityHook<ModelView, Name>;
  /** Makes it something to `use`, on a model within X inches, or within the distance that its text gives. */
  readonly action?: { readonly target: "self" | "friend" | "enemy"; readonly perform: AbilityHook<ModelView, Name> };
}

/** An ability made by {@link defineAbility}, to pass to {@link createRules}. */
export interface CustomAbility {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly timing: Timing;
  readonly limit: UsageLimit | undefined;
  readonly numbers: Readonly<Record<string, number>>;
}

/** A program may keep words of its own under this key, as it could before the key had a meaning. */
export function isDescribed<Spec extends Pick<AbilitySpec, "description">>(
  spec: Spec,
): spec is Spec & { description: Description } {
  return typeof spec.description === "object" && spec.description !== null;
}

/** A misspelt hook would never run, and nobody would know. */
function checkHooks(spec: AbilitySpec): void {
  const known = Object.keys(HOOKS);
  for (const [key, value] of Object.entries(spec)) {
    const isCode = typeof value === "function" || (key !== "action" && typeof value?.perform === "function");
    if (known.includes(key) ? !value || typeof value === "function" : !isCode) continue;
    const hint =
      didYouMean(key.replace(/^on(?=[A-Z])/, ""), [...known, "action"]) || ` The hooks are ${known.join(", ")}.`;
    const fault = known.includes(key) ? `"${key}" must be a function.` : `there is no hook "${key}".${hint}`;
    throw new InputError("bad-ability", `${spec.name}: ${fault}`);
  }
  const { action, timing } = spec;
  if (timing && !Object.hasOwn(TIMING_LABELS, timing))
    throw new InputError("bad-ability", `${spec.name}: timing is one of ${Object.keys(TIMING_LABELS).join(", ")}.`);
  if (action && (typeof action.perform !== "function" || !["self", "friend", "enemy"].includes(action.target)))
    throw new InputError(
      "bad-ability",
      `${spec.name}: an action needs a target (self, friend or enemy) and a perform function.`,
    );
}

/**
 * Makes an ability of your own from its text and its hooks.
 *
 * @example
 * ```ts
 * import { createRules, defineAbility, parseCard } from "coffin-canyon";
 *
 * const longShot = defineAbility({
 *   name: "Long Shot",
 *   text: "This model's ranged hits deal +2 damage.",
 *   reads: { damage: "damage" },
 *   damageDealt: (attack, { numbers }) => attack.kind === "ranged" && numbers.damage,
 * });
 * const rules = createRules({ abilities: [longShot] });
 * console.log(parseCard("Q3 R12 Long Shot", rules).abilities);
 * ```
 */
export function defineAbility<Name extends string = never>(ability: AbilitySpec<Name>): CustomAbility {
  const spec = ability as AbilitySpec;
  const { name, text } = spec ?? {};
  if (typeof name !== "string" || typeof text !== "string" || !toId(name)) {
    throw new InputError("bad-ability", "An ability needs a name and a text.");
  }
  checkHooks(spec);
  const quantities = readQuantities(text);
  const numbers: Record<string, number> = {};
  for (const [key, read] of Object.entries(spec.reads ?? {})) {
    const number = findNumber(quantities, read);
    if (number === undefined)
      throw new InputError("missing-number", `The text of ${name} gives no number for "${key}".`);
    numbers[key] = number;
  }
  const limit = statedLimit(text);
  const bindings = bindingsOf(spec, limit?.times);
  const description = isDescribed(spec) && checkedDescription(name, spec.description);
  if (description && (bindings.length > 0 || spec.action))
    throw new InputError("bad-ability", `${name}: give a description or hooks, and not both.`);
  const isAction = description
    ? description.clauses.some((clause) => clause.when === "action" && !clause.free)
    : spec.action;
  const timing = spec.timing ?? (isAction ? "main-action" : "passive");
  const custom: CustomAbility = { id: toId(name), name, text, timing, limit: limit?.per, numbers };
  const reach = spec.action && quantities.find(({ unit, role }) => unit === "inches" && role === "bound");
  const action = spec.action && actionOf(spec.action, limit?.times);
  keepCode(custom, {
    ...(description ? compileDescription(description) : { bindings, action }),
    id: custom.id,
    x: "range",
    defaultX: /\bX\b/.test(text) ? undefined : reach?.value,
  });
  return custom;
}
