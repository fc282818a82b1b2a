import * as v from "valibot";
import { amount, LIMITS, name } from "../state/schema-parts.ts";
import type { Morale } from "../state/view.ts";

/** Sets what it names on one model's record, and sets off no rule: it is not damage, and nobody tests or flees. */
export interface ModelCorrection {
  readonly do: "correct";
  readonly model: string;
  /** 0 removes the model, and more brings a removed one back. */
  readonly quality?: number;
  readonly morale?: Morale;
  readonly activated?: boolean;
  /** The id of a marker, from {@link markersOf}, to put beside the model. */
  readonly mark?: string;
  /** The id of a marker to take away. */
  readonly unmark?: string;
}

/** An order that puts the record right. It is taken at any time, while a choice waits too. */
export type Correction =
  | ModelCorrection
  | { readonly do: "correct-score"; readonly side: string; readonly points: number }
  | { readonly do: "correct-objective"; readonly objective: string; readonly controller: string | null };

const points = v.pipe(v.number(), v.integer(), v.minValue(-LIMITS.inches), v.maxValue(LIMITS.inches));

export const correctionSchemas = [
  v.strictObject({
    do: v.literal("correct"),
    model: name,
    quality: v.optional(amount),
    morale: v.optional(v.picklist(["steady", "shaken", "panicked"])),
    activated: v.optional(v.boolean()),
    mark: v.optional(name),
    unmark: v.optional(name),
  }),
  v.strictObject({ do: v.literal("correct-score"), side: name, points }),
  v.strictObject({ do: v.literal("correct-objective"), objective: name, controller: v.nullable(name) }),
] as const;
