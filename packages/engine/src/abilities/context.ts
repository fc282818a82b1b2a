import type { Deed, TriggeredClause } from "@coffin-canyon/rulebook/core";
import { InputError } from "@coffin-canyon/rulebook/core";
import { isWithin, touches } from "../board/space.ts";
import { inChain } from "../effects/chain.ts";
import { perform } from "../effects/deeds.ts";
import { type Scene, sceneOf } from "../effects/scene.ts";
import { isAffliction } from "../effects/statuses.ts";
import { partsOf } from "../effects/survey.ts";
import { testMorale } from "../morale/morale.ts";
import { offer } from "../play/choices.ts";
import type { RollPurpose } from "../play/events.ts";
import type { HeldRule } from "../play/hooks.ts";
import { rollForAction } from "../rolls/quality-test.ts";
import { isSpent, spend } from "../state/limits.ts";
import { LIMITS } from "../state/schema-parts.ts";
import { byId, type Model, WALL } from "../state/state.ts";
import type { GameView, ModelView } from "../state/view.ts";
import { checkedDescription } from "./check-description.ts";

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
  /** Takes one use of the limit that the text states. False if none is left. An `action` has taken its use already. */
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
  /**
   * Carries out any effects that a description can have, such as a push or a lasting bonus. In them, `that` is the model
   * given. It is not for a hook that returns something.
   */
  perform(effects: readonly Deed[], that?: ModelView): void;
}

const views = new WeakMap<object, object>();

/** The game's own records as a hook sees them: always up to date, and closed to writing. */
export function readOnly<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  let view = views.get(value);
  if (!view) {
    const refuse = (_target: object, key: string | symbol): never => {
      throw new InputError(
        "bad-ability",
        `An ability may not write to "${String(key)}". Change the game through its context.`,
      );
    };
    const get = (target: object, key: string | symbol): unknown => readOnly(Reflect.get(target, key));
    view = new Proxy(value, { get, set: refuse, defineProperty: refuse, deleteProperty: refuse });
    views.set(value, view);
  }
  return view as Value;
}

export function wholeNumber(value: unknown, rule: HeldRule, what: string): number {
  if (Number.isInteger(value) && Math.abs(value as number) <= LIMITS.amount) return value as number;
  const wanted = `a whole number from −${LIMITS.amount} to ${LIMITS.amount}`;
  throw new InputError("bad-ability", `${rule.name}: ${what} must be ${wanted}, and is ${String(value)}.`);
}

const MOMENTS = /^(action|targeted|hits|activation-start|activation-end|engaged|destroyed)$/;

/** Holds the effects to all that a description would be held to at this moment. */
function checkedEffects({ hook, rule }: Scene, effects: readonly Deed[], hasThat: boolean): readonly Deed[] {
  const refuse = (reason: string): never => {
    throw new InputError("bad-ability", `${rule.name}: ${reason}`);
  };
  if (!MOMENTS.test(hook)) refuse("a hook that returns something cannot call perform.");
  const clause: TriggeredClause = {
    when: hook as TriggeredClause["when"],
    ...(hook === "destroyed" && { watches: { are: [] } }),
    ...(hasThat && { choose: { model: { are: [] } } }),
    effects,
  };
  const description = checkedDescription(rule.name, { clauses: [clause] });
  const [doing] = partsOf(description).doings;
  if (doing) refuse(`only a description can ask whether a model has ${doing}.`);
  return (description.clauses[0] as TriggeredClause).effects;
}

/**
 * The verbs of a description, for code to call.
 *
 * @param times - How many uses the rule's limit allows.
 * @param acted - Runs whenever a verb is used.
 */
export function contextFor(scene: Scene, times: number, acted: () => void): AbilityContext<string> {
  const { play, self } = scene;
  const rule = scene.rule as HeldRule<string>;
  const own = (view: ModelView): Model => {
    const model = byId(play.state.models, view?.id);
    if (!model && view?.side !== WALL)
      throw new InputError("bad-ability", `${rule.name} names a model that is not in the game.`);
    // A building is not hurt through the model that stands for it.
    return model ?? { ...(view as Model), status: "removed" };
  };
  const act = (model: ModelView, deed: Deed): void => {
    acted();
    perform([{ ...deed, who: "that" }], { ...sceneOf("card", self, rule, play, self, self), that: own(model) });
  };
  return {
    self: readOnly(self),
    numbers: rule,
    x: rule.x,
    game: readOnly(play.state),
    isWithin: (other, inches) => isWithin(play, self, own(other), inches, rule.rule),
    isAdjacent: (other) => touches(self, own(other)),
    offer: (prompt) => offer(play, self, rule, String(prompt)),
    spend: () => scene.hook === "action" || spend(self, rule.rule, rule.limit, times),
    isSpent: () => isSpent(self, rule.rule),
    roll(model) {
      acted();
      return rollForAction(play, own(model), rule, play.action?.model.id === model.id ? "action" : "ability");
    },
    damage: (model, amount) => act(model, { do: "damage", amount: wholeNumber(amount, rule, "damage") }),
    restore: (model, amount) => act(model, { do: "restore", amount: wholeNumber(amount, rule, "restored Quality") }),
    testMorale(model) {
      acted();
      return testMorale(play, own(model), rule, { source: self.at });
    },
    shake: (model) => act(model, { do: "status", id: "shaken" }),
    calm: (model) => act(model, { do: "cure", ids: ["shaken"] }),
    inflict(model, id) {
      if (!isAffliction(id))
        throw new InputError("bad-ability", `${rule.name}: "${id}" is not pinned, exposed or poisoned.`);
      act(model, { do: "status", id });
    },
    perform(effects, that) {
      const deeds = checkedEffects(scene, effects, that !== undefined);
      const chosen = that && own(that);
      acted();
      inChain(rule, scene, () => perform(deeds, chosen ? { ...scene, that: chosen, chosen } : scene));
    },
  };
}
