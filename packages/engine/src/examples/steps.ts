import { didYouMean, InputError, toId } from "@coffin-canyon/rulebook/core";
import type { Action } from "../actions/action.ts";
import { idOf } from "../cards/read-notation.ts";
import { type Chooser, DECLINE, takeDefault } from "../play/choices.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, type State } from "../state/state.ts";
import { type ExampleStep, VERBS } from "./schema.ts";

const CORE_CHOICES = [
  "Lucky Break",
  "Natural Six",
  "Choosing Six-Based Effects",
  "The First Activation",
  "Repair",
  "Scenario Setup",
];
const LUCKY_BREAKS = ["Quick Step", "Shake It Off", "Deadeye", "Get It Done"];

function unknownName(typed: string, what: string, known: readonly string[], key: string): InputError {
  return new InputError("unknown-name", `There is no ${what} "${typed}".${didYouMean(typed, known)}`, { path: [key] });
}

/** Refuses a step that names something that the example and the rulebook do not have. */
export function checkNames(step: ExampleStep, state: State, rules: CompiledRules): void {
  const verbs = VERBS.filter((verb) => step[verb] !== undefined);
  if (verbs.length !== 1) {
    const found = verbs.length > 1 ? `This one has ${verbs.join(" and ")}.` : "This one has none.";
    throw new InputError("bad-example", `A step has exactly one of ${VERBS.join(", ")}. ${found}`);
  }
  const ids = [...state.models, ...state.terrain, ...state.objectives].map(({ id }) => id);
  for (const key of ["activate", "attack", "target", "interact", "deposit", "repair", "befriend", "reveal"] as const) {
    const id = step[key];
    if (id !== undefined && !ids.includes(id)) throw unknownName(id, "model, terrain or objective", ids, key);
  }
  const names = Object.values(rules.data.entries).map(({ name }) => name);
  const isAmong = (typed: string, known: readonly string[]): boolean =>
    known.some((name) => toId(name) === toId(typed));
  const isRule = (typed: string): boolean => Object.hasOwn(rules.data.entries, idOf(typed, rules));
  if (step.use !== undefined && !isRule(withoutX(step.use))) throw unknownName(step.use, "ability", names, "use");
  for (const entry of step.choose ?? []) {
    const [rule = "", option] = entry.split("/");
    if (!isRule(rule) && !isAmong(rule, CORE_CHOICES))
      throw unknownName(rule, "optional effect", [...names, ...CORE_CHOICES], "choose");
    if (toId(rule) === "lucky-break" && !isAmong(option ?? "", LUCKY_BREAKS))
      throw unknownName(option ?? "", "Lucky Break option", LUCKY_BREAKS, "choose");
  }
}

function withoutX(ability: string): string {
  return ability.replace(/\s*\(.*\)\s*$/, "");
}

/** The step with its rules named by id, since one that was renamed goes by its old name and its new. */
export function withIds(step: ExampleStep, rules: CompiledRules): ExampleStep {
  const use = step.use && idOf(withoutX(step.use), rules);
  return { ...step, use, choose: step.choose?.map((entry) => entry.replace(/[^/]*/, (rule) => idOf(rule, rules))) };
}

/** The action that a step stands for, once it has been through {@link withIds}. */
export function actionOf(step: ExampleStep, state: State): Action {
  const { move, via = [], target, to } = step;
  const goal = move ?? step.continue;
  // Disengage is itself a Move, so the step that follows it says where that Move goes.
  const isDisengaging = state.active?.disengaging;
  if (goal) return { type: move && !isDisengaging ? "move" : "continue-move", path: [...via, goal] };
  if (step.activate) return { type: "activate", model: step.activate };
  if (step.reveal) return { type: "reveal", model: step.reveal };
  if (step.attack) return { type: "attack", target: step.attack, ...(step.with && { with: step.with }) };
  if (step.use) return { type: "use", ability: step.use, ...(target && { target }), ...(to && { at: to }) };
  if (step.interact) return { type: "interact", target: step.interact };
  if (step.deposit) return { type: "interact", target: step.deposit, deposit: true };
  if (step.repair) return { type: "repair", target: step.repair };
  if (step.befriend) return { type: "befriend", target: step.befriend };
  if (step.withdraw) return { type: "withdraw", side: step.withdraw };
  if (step.warden) return { type: "warden", order: step.warden };
  return { type: step.extract ? "extract" : "end" };
}

/** Takes the optional effects that a step lists, as `Rule` or `Rule/Option`, and the default everywhere else. */
export function chooserFor({ choose = [], to, target }: ExampleStep, state: State): Chooser {
  const listed = choose.map((entry) => entry.split("/").map(toId));
  return (choice) => {
    const entries = listed.filter(([rule]) => rule === choice.rule);
    // A pick that cannot be declined needs no listing, only its target.
    const aimedAt = choice.kind === "pick" && choice.options[0] !== DECLINE && byId(choice.options, target);
    if (entries.length === 0) return aimedAt ? { option: aimedAt.id } : takeDefault(choice);
    const wanted = entries.flatMap(([, ...options]) => options);
    if (choice.kind === "move" || choice.kind === "place") return to ? { path: [to] } : takeDefault(choice);
    const named = choice.options.find(({ id }) => wanted.includes(toId(id))) ?? byId(choice.options, target);
    if (named) return { option: named.id };
    // An option may also name the model that acts, where several could.
    const actors = wanted.filter((id) => state.models.some((model) => toId(model.id) === id));
    const isMeant =
      actors.length > 0 ? actors.includes(toId(byId(state.models, choice.model)?.id ?? "")) : wanted.length === 0;
    const taken = choice.options.find(({ id }) => id !== DECLINE.id);
    const isYesOrNo = choice.options.length === 2 && choice.options[0] === DECLINE && taken?.id === "use";
    return taken && (isMeant || (isYesOrNo && actors.length === 0)) ? { option: taken.id } : takeDefault(choice);
  };
}
