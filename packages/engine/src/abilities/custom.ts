import {
  type Description,
  didYouMean,
  findNumber,
  InputError,
  type Read,
  readQuantities,
  type Timing,
  toId,
  type UsageLimit,
} from "@coffin-canyon/rulebook/core";
import { compileDescription } from "../effects/compile.ts";
import type { Modifier } from "../play/hooks.ts";
import type { ModelView } from "../state/view.ts";
import { actionOf, bindingsOf, HOOKS } from "./adapt.ts";
import type { AbilityContext, AttackView, RollView } from "./context.ts";
import type { Definition } from "./define.ts";

/** A custom ability's hook. */
export type AbilityHook<Subject, Name extends string, Result = void> = (
  subject: Subject,
  context: AbilityContext<Name>,
) => Result;

/** An ability of your own. A hook that adds to a sum returns a number, the reason that it does not apply, or false. */
export interface AbilitySpec<Name extends string = string> {
  readonly name: string;
  /** The rule in words. Its numbers and its "once per…" limit are read from here. */
  readonly text: string;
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

const code = new WeakMap<CustomAbility, Definition>();

export function codeOf(custom: CustomAbility): Definition {
  const definition = code.get(custom);
  if (!definition) throw new InputError("bad-ability", `The ability "${custom?.name}" was not made by defineAbility.`);
  return definition;
}

/** A misspelt hook would never run, and nobody would know. */
function checkHooks(spec: AbilitySpec): void {
  const known = Object.keys(HOOKS);
  for (const [key, value] of Object.entries(spec)) {
    if (known.includes(key) ? !value || typeof value === "function" : typeof value !== "function") continue;
    const hint = didYouMean(key.replace(/^on(?=[A-Z])/, ""), known) || ` The hooks are ${known.join(", ")}.`;
    const fault = known.includes(key) ? `"${key}" must be a function.` : `there is no hook "${key}".${hint}`;
    throw new InputError("bad-ability", `${spec.name}: ${fault}`);
  }
  const { action } = spec;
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
  const { name, text } = spec;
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
  const timing = spec.timing ?? (spec.action ? "main-action" : "passive");
  const limit = /\bonce (?:per|a|each) (activation|round|game)\b/i.exec(text)?.[1]?.toLowerCase() as
    | UsageLimit
    | undefined;
  const custom: CustomAbility = { id: toId(name), name, text, timing, limit, numbers };
  const bindings = bindingsOf(spec);
  const { description } = spec as { readonly description?: Description };
  const isDescribed = Array.isArray(description?.clauses) && bindings.length === 0 && !spec.action;
  const reach = spec.action && quantities.find(({ unit, role }) => unit === "inches" && role === "bound");
  const action = spec.action && actionOf(spec.action);
  code.set(custom, {
    ...(isDescribed && description ? compileDescription(description) : { bindings, action }),
    id: custom.id,
    x: "range",
    defaultX: /\bX\b/.test(text) ? undefined : reach?.value,
  });
  return custom;
}
