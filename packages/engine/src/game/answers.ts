import type { Answer, Choice } from "../play/choices.ts";

/** What a choice asked: enough to know it again when the action is run anew. */
export interface Asked {
  readonly kind: Choice["kind"];
  readonly rule: string;
  readonly model?: string;
  readonly prompt: string;
}

export interface Answered {
  /** Null for an answer from a save in format 1, which kept only their order. */
  readonly asked: Asked | null;
  readonly answer: Answer;
}

function askedBy({ kind, rule, model, prompt }: Choice): Asked {
  return { kind, rule, ...(model !== undefined && { model }), prompt };
}

/** An answer with its question. A suggested path is written out, since another release may suggest others. */
export function answerTo(choice: Choice, answer: Answer): Answered {
  const path = answer.path ?? choice.options.find(({ id }) => id === answer.option)?.path;
  return { asked: askedBy(choice), answer: path ? { ...answer, path } : answer };
}

function couldAnswer({ option, options, path }: Answer, choice: Choice): boolean {
  const isOffered = (id: string | undefined): boolean => choice.options.some((offered) => offered.id === id);
  if (path) return choice.kind === "move" || choice.kind === "place";
  return options ? choice.kind === "select" && options.every(isOffered) : isOffered(option);
}

/** Hands out each stored answer once, to the question that it was given for. */
export class AnswerSheet {
  readonly #stored: readonly Answered[];
  /** The questions that have taken an answer in this run. */
  readonly #taken = new Map<Answered, Asked>();
  readonly #newest: Answered | undefined;
  latest: Answered | undefined;

  /** `newest` is the answer to the choice at which the last run stopped. */
  constructor(stored: readonly Answered[], newest?: Answered) {
    this.#stored = stored;
    this.#newest = newest;
  }

  take(choice: Choice): Answer | undefined {
    if (choice.kind === "dice") return undefined;
    const open = this.#stored.filter((entry) => !this.#taken.has(entry));
    const alike = open.filter(
      ({ asked }) => asked?.kind === choice.kind && asked.rule === choice.rule && asked.model === choice.model,
    );
    const found =
      alike.find(({ asked }) => asked?.prompt === choice.prompt) ??
      alike.find((entry) => this.#mayBeReworded(entry, choice) && couldAnswer(entry.answer, choice)) ??
      open.find(({ asked, answer }) => asked === null && couldAnswer(answer, choice));
    if (!found) return undefined;
    this.#taken.set(found, askedBy(choice));
    this.latest = found;
    return found.answer;
  }

  /** A table's questions name no model, so only their words tell them apart, but for a list that was just ticked. */
  #mayBeReworded(entry: Answered, { model, kind }: Choice): boolean {
    return model !== undefined || (kind === "select" && entry === this.#newest);
  }

  /** The stored answers, each with the question that it has turned out to answer. */
  keyed(): Answered[] {
    return this.#stored.map((entry) => ({ asked: this.#taken.get(entry) ?? entry.asked, answer: entry.answer }));
  }
}
