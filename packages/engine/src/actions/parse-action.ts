import { parseData } from "../state/schema-parts.ts";
import type { Action } from "./action.ts";
import { actionSchema, anyAction } from "./schema.ts";

/** Checks an action by the schema of its own type, which takes a fraction of the time of trying each type in turn. */
export function parseAction(input: unknown): Action {
  const type = (input as Partial<Action> | null | undefined)?.type;
  const own = anyAction.options.find(({ entries }) =>
    "literal" in entries.type ? entries.type.literal === type : entries.type.options.some((each) => each === type),
  );
  return parseData(own ?? actionSchema, input, "malformed");
}
