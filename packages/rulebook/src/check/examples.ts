import { type ExampleSource, InputError, type Place, type Position } from "../core/index.ts";
import { type Diagnostic, error } from "../diagnostic.ts";
import { positionOfPath } from "../examples/read-examples.ts";

/** Plays an example's data, and says where it went otherwise than written. Throws an `InputError` for a malformed one. */
export type ExampleRunner = (data: unknown) => {
  readonly failures: readonly { readonly path: NonNullable<Place["path"]>; readonly message: string }[];
};

/** Plays some examples and reports those that are malformed or fail. */
export function checkExamples(examples: readonly ExampleSource[], run: ExampleRunner): Diagnostic[] {
  return examples.flatMap((example) => {
    const at = (path: Place["path"]): Position => positionOfPath(example, path);
    try {
      const fix = "Bring the rule in line with the example, or run accept to bring the example in line with the rule.";
      // Later failures mostly follow from the first.
      return run(example.data)
        .failures.slice(0, 1)
        .map(({ path, message }) =>
          error("failing-example", at(path), `The example "${example.title}" fails. ${message}`, fix),
        );
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      const message = `The example "${example.title}" cannot be played. ${fault.reason}`;
      return [error("broken-example", at(fault.place.path), message, "Mend the example.")];
    }
  });
}
