// The reader of English alone, for a bundle that has no need of the Markdown parser.
export { PHRASES } from "./phrases.ts";
export { type Reading, type ReadOptions, readAbility } from "./readings.ts";
