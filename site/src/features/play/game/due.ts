import { type GameView, type ModelCorrection, type ModelView, markersOf, type Rules } from "coffin-canyon";
import type { Reference } from "../reference.ts";

/** The rules, statuses and Terrain Traits aside, whose text is shown when they are about to matter. */
export const DUE_RULES = { shaken: "shaken", panicked: "panicked", fallout: "thyrburn-fallout" } as const;

/** Something that the players should keep in mind. Its `text` is the rulebook's or the card's. */
export interface Due {
  readonly title: string;
  readonly text: string;
  readonly rule?: string;
  /** The model whose activation it bears on. */
  readonly model?: string;
  /** Whether the players must resolve it, since the engine will not. */
  readonly byHand?: boolean;
  /** For players who keep the record themselves: what to set once they have dealt with it. */
  readonly clearing?: { readonly label: string; readonly order: ModelCorrection };
}

function lingering(state: GameView, rules: Rules, model: ModelView, { texts, traits }: Reference): Due[] {
  const due = (what: string, rule: string): Due => ({
    title: `${model.name} ${what}`,
    rule,
    text: texts[rule] ?? "",
    model: model.id,
  });
  const cleared = (what: string, rule: string, label: string, change: Partial<ModelCorrection>): Due => ({
    ...due(what, rule),
    clearing: { label, order: { ...change, do: "correct", model: model.id } },
  });
  const nerve = rules.nameOf(model.morale);
  const morale =
    model.morale === "steady" ? [] : [cleared(`is ${nerve}`, model.morale, `End ${nerve}`, { morale: "steady" })];
  const statuses = markersOf(model, rules)
    .filter(({ id, kind, on }) => on && kind === "status" && id !== "hidden")
    .map(({ id, name, rule }) => cleared(`is ${name}`, rule, `End ${name}`, { unmark: id }));
  const ground = state.terrain
    .filter(({ id }) => model.inside.includes(id))
    .flatMap(({ name, is }) =>
      traits.filter(({ id }) => is.includes(id)).map((trait) => due(`stands in ${name}: ${trait.name}`, trait.key)),
    );
  return [...morale, ...statuses, ...ground];
}

/** The abilities that come back with a model's activation, which only the players know of when they keep a tally. */
export function refreshing(model: ModelView, rules: Rules): Due[] {
  return markersOf(model, rules)
    .filter(({ on, limit }) => on && limit === "activation")
    .map(({ id, name, rule }) => ({
      title: `${model.name} has spent ${name}`,
      text: "It can be used once per activation.",
      rule,
      model: model.id,
      clearing: { label: `Restore ${name}`, order: { do: "correct", model: model.id, unmark: id } },
    }));
}

/** What is on a model's card and not played by the engine. */
export function leftToPlayers({ card }: ModelView, rules: Rules, { texts, byHand }: Reference): Due[] {
  const abilities = card.abilities
    .filter(({ id }) => Object.hasOwn(byHand, id))
    .map((ability) => {
      const x = rules.xOf(ability);
      const text = `${texts[ability.id]}\n${byHand[ability.id]}`;
      return {
        title: rules.nameOf(ability.id),
        rule: ability.id,
        text: x === undefined ? text : text.replace(/\bX\b/g, `${x}`),
      };
    });
  const reminders = (card.reminders ?? []).map(({ name, text }) => ({
    title: name,
    text: text || "Neither the card nor the rulebook gives its text.",
  }));
  return [...abilities, ...reminders].map((due) => ({ ...due, byHand: true }));
}

/** All that is going to fall due, read off the state. */
export function dueIn(state: GameView, rules: Rules, reference: Reference): Due[] {
  if (state.result) return [];
  const rule = DUE_RULES.fallout;
  return [
    ...state.objectives
      .filter(({ burn }) => burn === "burning" || burn === "wrecked")
      .map(({ name }): Due => ({ title: `Fallout from ${name}`, rule, text: reference.texts[rule] ?? "" })),
    ...state.models
      .filter(({ status }) => status === "in-play")
      .flatMap((model) => lingering(state, rules, model, reference)),
  ];
}
