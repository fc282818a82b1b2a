import { InputError } from "@coffin-canyon/rulebook/core";
import { MOST_MODELS } from "../roster/schema.ts";
import { readListLine } from "./line.ts";

/** A model in a list of names and costs. */
export interface ListedModel {
  readonly name: string;
  readonly cost?: number;
}

/**
 * Reads a list of models, one kind a line, with counts and costs written as in a roster. A campaign's dead are such a
 * list. Throws an `InputError` that quotes the line where a number could mean two things.
 *
 * @example
 * ```ts
 * import { readModelList } from "coffin-canyon/forces";
 *
 * console.log(readModelList("2x Lookout: 45\nForeman 90 pts"));
 * ```
 */
export function readModelList(text: string): ListedModel[] {
  const models: ListedModel[] = [];
  for (const line of text.split(/\r\n?|\n/).filter((written) => written.trim())) {
    try {
      const { name, count = 1, cost, doubts } = readListLine(line);
      const [fault] = [...doubts, ...(name ? [] : ["It needs a name."]), ...severalIn(name)];
      if (fault) throw new InputError("invalid-value", fault);
      if (models.length + count > MOST_MODELS) {
        throw new InputError("too-large", `A list holds at most ${MOST_MODELS} models.`);
      }
      models.push(...Array.from({ length: count }, () => (cost === undefined ? { name } : { name, cost })));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.code, `In "${line.trim().slice(0, 60)}": ${error.reason}`);
    }
  }
  return models;
}

function severalIn(name: string): string[] {
  return /\d\d ?[,;] ?\S|: ?-?\d/.test(name) ? ["Give each unit a line of its own, with one cost at its end."] : [];
}
