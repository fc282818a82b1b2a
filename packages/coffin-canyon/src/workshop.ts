/**
 * House rules as an editor works on them, a rule at a time: what the engine reads, what `check` finds, and what becomes
 * of the examples, the odds and the win rates. It reads no files, so it runs in a browser or a worker.
 *
 * @module
 */
export {
  type ExampleChange,
  type ExampleOffer,
  type ExampleScript,
  type Recording,
  recordExample,
  type ScriptStep,
} from "@coffin-canyon/engine";
export { type Diagnostic, PHRASES, printExample } from "@coffin-canyon/rulebook";
export { draftsToMarkdown } from "./editing/companions.ts";
export { type Draft, draftOf, type FoundRule, rulesInFile } from "./editing/drafts.ts";
export type { Finding } from "./editing/findings.ts";
export type { Verdict } from "./editing/outdated.ts";
export { type DraftReport, type Review, type RuleReport, reviewDrafts } from "./editing/review.ts";
export type { ExampleReport } from "./editing/review-examples.ts";
export { sourceFilesWith } from "./editing/source-files.ts";
export { type OddsShift, playTrial, type RulesPair, shiftedOdds, type TrialOptions } from "./editing/trials.ts";
