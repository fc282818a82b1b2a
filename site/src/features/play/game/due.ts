import type { GameView, ModelView, Rules } from "coffin-canyon";
import type { Reference } from "../reference.ts";

/** The rules, Terrain Traits aside, whose text is shown when they are about to matter. */
export const DUE_RULES = { poisoned: "poison", pinned: "pinned", fallout: "thyrburn-fallout" } as const;

/** Something that the players should keep in mind. Its `text` is the rulebook's or the card's. */
export interface Due {
  readonly title: string;
  readonly text: string;
  readonly rule?: string;
  /** Whether the players must resolve it, since the engine will not. */
  readonly byHand?: boolean;
  /** Whether it bears on the activation under way. */
  readonly isNow?: boolean;
}

function lingering(state: GameView, model: ModelView, { texts, traits }: Reference): Due[] {
  const isNow = state.active?.model === model.id;
  const due = (what: string, rule: string): Due => ({
    title: `${model.name} ${what}`,
    rule,
    text: texts[rule] ?? "",
    isNow,
  });
  const conditions = model.effects.flatMap(({ kind }) => {
    if (kind === "poisoned") return due("is Poisoned", DUE_RULES.poisoned);
    return kind === "pinned" ? due("is Pinned", DUE_RULES.pinned) : [];
  });
  const ground = state.terrain
    .filter(({ id }) => model.inside.includes(id))
    .flatMap(({ name, is }) =>
      traits.filter(({ id }) => is.includes(id)).map((trait) => due(`stands in ${name}: ${trait.name}`, trait.key)),
    );
  return [...conditions, ...ground];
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
  return [...abilities, ...reminders].map((due) => ({ ...due, byHand: true, isNow: true }));
}

/** What is due, read off the state. That of the active model comes first. */
export function dueIn(state: GameView, rules: Rules, reference: Reference): Due[] {
  if (state.result) return [];
  const inPlay = state.models.filter(({ status }) => status === "in-play");
  const active = inPlay.find(({ id }) => id === state.active?.model);
  const rule = DUE_RULES.fallout;
  return [
    ...state.objectives
      .filter(({ burn }) => burn === "burning" || burn === "wrecked")
      .map(({ name }): Due => ({ title: `Fallout from ${name}`, rule, text: reference.texts[rule] ?? "" })),
    ...inPlay.flatMap((model) => lingering(state, model, reference)),
    ...(active ? leftToPlayers(active, rules, reference) : []),
  ].toSorted((one, other) => Number(other.isNow ?? false) - Number(one.isNow ?? false));
}
