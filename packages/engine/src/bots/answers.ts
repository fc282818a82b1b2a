import type { Action } from "../actions/action.ts";
import { NATURAL_SIX } from "../combat/sixes.ts";
import { distance } from "../geometry/points.ts";
import type { Answer, Choice, ChoiceOption } from "../play/choices.ts";
import { LUCKY_BREAK, SHAKE_IT_OFF, STEADY_HAND } from "../rolls/lucky-break.ts";
import { byId, type Model } from "../state/state.ts";
import { worthOfInteract } from "./deeds.ts";
import { scaleFor } from "./offers.ts";
import { Survey } from "./positions.ts";
import type { Mind } from "./stakes.ts";

/** The core rules' options that are worth taking wherever they are offered, the best first. */
const FAVOURITES = [NATURAL_SIX.id, SHAKE_IT_OFF.id, STEADY_HAND.id];
const DEPOSIT = "deposit-on-";

function best(options: readonly ChoiceOption[], worth: (option: ChoiceOption) => number): ChoiceOption | undefined {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))];
}

function bestPlace(mind: Mind, self: Model, { options }: Choice): ChoiceOption | undefined {
  const { board } = mind.play.state;
  if (!self.at || self.status !== "in-play") {
    const middle = [(board?.[2] ?? 0) / 2, (board?.[3] ?? 0) / 2] as const;
    return best(options, ({ path }) => (path?.[0] ? -distance(path[0], middle) : Number.NEGATIVE_INFINITY));
  }
  const survey = new Survey(mind, self);
  return best(options, ({ path }) =>
    path ? survey.moveWorth(path, 1) : Math.max(survey.here.action, survey.here.onward),
  );
}

function bestPick(mind: Mind, self: Model | undefined, choice: Choice): ChoiceOption | undefined {
  const { rule, options } = choice;
  const hinted = self && byId(options, mind.play.rules.coded.get(rule)?.definition.hint?.answer?.(choice, self));
  if (hinted) return hinted;
  const scale = self && scaleFor(mind, self, choice);
  if (scale) return best(options, scale);
  const favourite = FAVOURITES.find((id) => byId(options, id));
  if (favourite) return byId(options, favourite);
  if (rule === LUCKY_BREAK.rule && self && options[0]?.id === "decline") {
    return best(options, ({ id }) => {
      const deposit = id.startsWith(DEPOSIT);
      const target = deposit ? id.slice(DEPOSIT.length) : id;
      return id === "decline" ? 0 : worthOfInteract(mind, self, { type: "interact", target, deposit });
    });
  }
  return options.find(({ id }) => id !== "decline");
}

/** The answer to a choice. Undefined for what only a real table can tell. */
export function answer(mind: Mind, choice: Choice): (Action & Answer) | undefined {
  const self = byId(mind.play.state.models, choice.model);
  const isSpatial = choice.kind === "move" || choice.kind === "place";
  const option =
    isSpatial && self ? bestPlace(mind, self, choice) : choice.kind === "pick" && bestPick(mind, self, choice);
  return option ? { type: "choose", option: option.id } : undefined;
}
