import {
  findNumber,
  InputError,
  type Read,
  readQuantities,
  type Timing,
  toId,
  type UsageLimit,
} from "@coffin-canyon/rulebook/core";
import { enemiesOf, isWithin, touches } from "../board/space.ts";
import { inflict } from "../combat/card-effects.ts";
import { loseQuality, restoreQuality } from "../combat/damage.ts";
import { calm, shake, testMorale } from "../morale/morale.ts";
import { offer } from "../play/choices.ts";
import type { RollPurpose } from "../play/events.ts";
import type { HeldRule, Modifier } from "../play/hooks.ts";
import type { Play } from "../play/play.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { isSpent, spend } from "../state/effects.ts";
import { byId, inPlay, type Model } from "../state/state.ts";
import type { GameView, ModelView } from "../state/view.ts";
import type { Definition } from "./define.ts";
import { friendsAndSelf, targeting } from "./targets.ts";

/** An attack, as a custom ability sees it. */
export interface AttackView {
  readonly kind: "melee" | "ranged";
  readonly attacker: ModelView;
  readonly target: ModelView;
  readonly charge: boolean;
}

/** A Quality roll about to be made, as a custom ability sees it. */
export interface RollView {
  readonly model: ModelView;
  readonly purpose: RollPurpose;
  readonly attack: AttackView | null;
}

/** What a custom ability can read and do. A hook may be run more than once for one action, so it must do nothing else. */
export interface AbilityContext<Name extends string> {
  /** The model whose card has the ability. */
  readonly self: ModelView;
  /** The numbers read from the ability's text. */
  readonly numbers: Readonly<Record<Name, number>>;
  readonly x: number;
  readonly game: GameView;
  isWithin(other: ModelView, inches: number): boolean;
  isAdjacent(other: ModelView): boolean;
  /** Stops the game to ask the model's player yes or no. */
  offer(prompt: string): boolean;
  /** Uses up the limit that the text states. False if it was used up already. */
  spend(): boolean;
  isSpent(): boolean;
  /** Makes a Quality roll and returns its Successes. */
  roll(model: ModelView): number;
  /** Deals automatic damage. */
  damage(model: ModelView, amount: number): void;
  restore(model: ModelView, amount: number): void;
  /** Returns whether the model holds. */
  testMorale(model: ModelView): boolean;
  shake(model: ModelView): void;
  calm(model: ModelView): void;
  inflict(model: ModelView, condition: "pinned" | "exposed" | "poisoned"): void;
}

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
  /** Makes it something to `use`, on a model within X inches. */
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

const HOOKS = [
  "dice",
  "auraDice",
  "discard",
  "defense",
  "damageDealt",
  "damageTaken",
  "targeted",
  "hit",
  "activationStart",
  "activationEnd",
  "engaged",
  "anyRemoved",
] as const;

const code = new WeakMap<CustomAbility, Definition>();

export function codeOf(custom: CustomAbility): Definition {
  const definition = code.get(custom);
  if (!definition) throw new InputError("bad-ability", `The ability "${custom?.name}" was not made by defineAbility.`);
  return definition;
}

function contextFor(rule: HeldRule<string>, play: Play, self: Model): AbilityContext<string> {
  const own = (view: ModelView): Model => byId(play.state.models, view.id) ?? (view as Model);
  return {
    self,
    numbers: rule,
    x: rule.x,
    game: play.state,
    isWithin: (other, inches) => isWithin(play, self, own(other), inches, rule.rule),
    isAdjacent: (other) => touches(self, own(other)),
    offer: (prompt) => offer(play, self, rule, prompt),
    spend: () => spend(self, rule.rule, rule.limit),
    isSpent: () => isSpent(self, rule.rule),
    roll: (model) => rollForAction(play, own(model), rule, play.action?.model.id === model.id ? "action" : "ability"),
    damage: (model, amount) =>
      loseQuality(play, { model: own(model), amount, cause: "automatic", cite: rule, source: self }),
    restore: (model, amount) => void (inPlay(model) && restoreQuality(play, own(model), amount, rule)),
    testMorale: (model) => testMorale(play, own(model), rule, { source: self.at }),
    shake: (model) => shake(play, own(model), rule),
    calm: (model) => calm(play, own(model), rule),
    inflict: (model, condition) => inflict(play, own(model), condition, rule, self),
  };
}

function actionFor({ target, perform }: NonNullable<AbilitySpec["action"]>): NonNullable<Definition["action"]> {
  if (target === "self") {
    return { suggest: () => [{}], plan: (_aim, rule, play, self) => () => perform(self, contextFor(rule, play, self)) };
  }
  return targeting<Model, string>({
    wants: target === "enemy" ? "an enemy model" : "a friendly model",
    among: target === "enemy" ? enemiesOf : friendsAndSelf,
    perform: (model, rule, play, self) => perform(model, contextFor(rule, play, self)),
  });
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
  const hooks = HOOKS.flatMap((hook) => {
    const run = spec[hook] as AbilityHook<Attack | Roll | Model, string, unknown> | undefined;
    const adapted = (subject: Attack | Roll | Model, rule: HeldRule<string>, play: Play, self: Model): unknown =>
      run?.(subject, contextFor(rule, play, self)) ?? false;
    return run ? [[hook, adapted]] : [];
  });
  code.set(custom, {
    ...Object.fromEntries(hooks),
    id: custom.id,
    x: "range",
    ...(spec.action && { action: actionFor(spec.action) }),
  });
  return custom;
}
