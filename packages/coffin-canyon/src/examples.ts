/**
 * Plays the worked examples that stand under the rules.
 *
 * @module coffin-canyon/examples
 */
export {
  type ExampleFailure,
  type ExampleOptions,
  type ExampleResult,
  type ExampleStepResult,
  runExample,
} from "@coffin-canyon/engine";
