import { type ExampleChange, mendExample, type Rules } from "@coffin-canyon/engine";
import { reprintExample } from "@coffin-canyon/rulebook";
import { type ExampleSource, InputError } from "@coffin-canyon/rulebook/core";

/** How an example fares under some rules. */
export type Verdict =
  | { readonly status: "holds" }
  /** `yaml` is the example as it would be accepted. */
  | { readonly status: "outdated"; readonly changes: readonly ExampleChange[]; readonly yaml: string }
  | { readonly status: "broken"; readonly reason: string };

/** Plays an example, and where it goes otherwise than written, says how. */
export function judgeExample(example: ExampleSource, rules: Rules): Verdict {
  try {
    const mended = mendExample(example.data, rules);
    if (!mended) return { status: "broken", reason: "It cannot be brought in line with the rules by itself." };
    const { changes, data } = mended;
    return changes.length > 0
      ? { status: "outdated", changes, yaml: reprintExample(example, data) }
      : { status: "holds" };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    return { status: "broken", reason: fault.reason };
  }
}
