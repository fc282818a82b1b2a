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
// By its own path, so that the bundle keeps games, bots and scenarios out of what a page loads to play an example.
export { runExample, withSupplement } from "@coffin-canyon/engine/examples";
export type { BookFacts } from "@coffin-canyon/rulebook/core";
