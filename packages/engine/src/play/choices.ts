import type { Point } from "../geometry/points.ts";
import { type Model, NEUTRAL } from "../state/state.ts";
import type { Citation, Line } from "./events.ts";
import type { Play } from "./play.ts";
import { BadAnswer, refusal } from "./refusal.ts";

/** One answer to a choice. */
export interface ChoiceOption {
  readonly id: string;
  readonly label: string;
  /** Where this option takes the model. */
  readonly path?: readonly Point[];
}

/** A decision that the game waits for. */
export interface Choice extends Citation {
  /**
   * `pick`: one option. `move` and `place`: an option, or a `path` of your own. `dice`: the faces thrown at a real
   * table, or the option `roll`. `question`: yes or no about a real table. `select`: any number of `options`.
   */
  readonly kind: "pick" | "move" | "place" | "dice" | "question" | "select";
  /** The side that decides. */
  readonly side: string;
  readonly model?: string;
  readonly prompt: string;
  /** For a `pick` or `move`, the first is what happens if the player does nothing special. */
  readonly options: readonly ChoiceOption[];
  /** For a `move`, the most inches. */
  readonly inches?: number;
  /** For `dice`: how many, their sides, and for a Quality roll what makes up the pool. */
  readonly count?: number;
  readonly sides?: number;
  readonly pool?: readonly Line[];
  /** For the dice of a Quality roll or its re-roll, the lowest face that is a Success. */
  readonly successOn?: number;
}

/** An answer to a choice. */
export interface Answer {
  readonly option?: string;
  readonly options?: readonly string[];
  readonly path?: readonly Point[];
}

export type Chooser = (choice: Choice) => Answer;

export const DECLINE: ChoiceOption = { id: "decline", label: "Decline" };
const TAKE: ChoiceOption = { id: "use", label: "Use it" };
const YES_NO: readonly ChoiceOption[] = [
  { id: "yes", label: "Yes" },
  { id: "no", label: "No" },
];

export const takeDefault: Chooser = ({ options }) => (options[0] ? { option: options[0].id } : {});

export function ask(play: Play, choice: Choice): Answer {
  play.rules.game?.advanceActivation(play, "ASK");
  const answer = play.choose(choice);
  play.rules.game?.advanceActivation(play, "ANSWER");
  return answer;
}

export function chosenOption<Option extends ChoiceOption>(options: readonly Option[], id: string | undefined): Option {
  const chosen = options.find((option) => option.id === id);
  if (chosen) return chosen;
  throw new BadAnswer(refusal("bad-answer", `The options are ${options.map((option) => option.id).join(", ")}.`));
}

export function choiceFor(
  model: Model,
  kind: Choice["kind"],
  { rule, ruling }: Citation,
  prompt: string,
  options: readonly ChoiceOption[],
): Choice {
  const { side, id } = model;
  // Written out twice, since a spread would give every choice a hidden class of its own.
  return ruling
    ? { kind, side, model: id, rule, ruling, prompt, options }
    : { kind, side, model: id, rule, prompt, options };
}

/** Has the model's player pick an option. Nobody is asked about a Haunt, or when there is only one. */
export function pick(
  play: Play,
  model: Model,
  cite: Citation,
  prompt: string,
  options: readonly ChoiceOption[],
): string {
  if (options.length < 2 || model.haunt) return options[0]?.id ?? DECLINE.id;
  return chosenOption(options, ask(play, choiceFor(model, "pick", cite, prompt, options)).option).id;
}

/** Offers an optional effect. */
export function offer(play: Play, model: Model, cite: Citation, prompt: string): boolean {
  return pick(play, model, cite, prompt, [DECLINE, TAKE]) === TAKE.id;
}

interface Named {
  readonly id: string;
  readonly name: string;
}

/** Offers an optional effect that falls on one of several things. */
export function offerOneOf<Item extends Named>(
  play: Play,
  model: Model,
  cite: Citation,
  prompt: string,
  items: readonly Item[],
): Item | undefined {
  const chosen = pick(play, model, cite, prompt, [DECLINE, ...items.map(asOption)]);
  return items.find(({ id }) => id === chosen);
}

function asOption({ id, name }: Named): ChoiceOption {
  return { id, label: name };
}

function tableSide(play: Play): string {
  return play.state.turn || NEUTRAL;
}

/** Asks the players at a real table something that coordinates would have told. */
export function askTable(play: Play, rule: string, prompt: string): boolean {
  if (play.assuming) return true;
  play.answered ??= new Map();
  const known = play.answered.get(prompt);
  if (known !== undefined) return known;
  const answer = ask(play, { kind: "question", side: tableSide(play), rule, prompt, options: YES_NO });
  const isYes = chosenOption(YES_NO, answer.option).id === "yes";
  play.answered.set(prompt, isYes);
  return isYes;
}

/** Asks the players at a real table which of these things fit. */
export function askWhich<Item extends Named>(play: Play, rule: string, prompt: string, all: readonly Item[]): Item[] {
  // The side that is asked cannot know where another's Hidden model is.
  const items = all.filter((item: Named & Partial<Model>) => !item.hidden || item.side === tableSide(play));
  if (items.length === 0 || play.assuming) return [...items];
  const options = items.map(asOption);
  const answer = ask(play, { kind: "select", side: tableSide(play), rule, prompt, options });
  const ids = answer.options ?? [answer.option];
  for (const id of ids) chosenOption(options, id);
  return items.filter(({ id }) => ids.includes(id));
}
