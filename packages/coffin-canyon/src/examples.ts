/**
 * Plays the worked examples that stand under the rules.
 *
 * @module coffin-canyon/examples
 */
export type {
  ExampleChoice,
  ExampleFailure,
  ExampleOptions,
  ExampleResult,
  ExampleStepResult,
} from "@coffin-canyon/engine";
export { runExample, withSupplement } from "@coffin-canyon/engine";
export type { BookFacts } from "@coffin-canyon/rulebook/core";
