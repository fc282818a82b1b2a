export type { Diagnostic } from "./diagnostic.ts";
export { positionOfPath, readExamples } from "./examples/read-examples.ts";
export type { Source } from "./layout/lay-out.ts";
export { TIMING_LABELS } from "./layout/title.ts";
export { LIMITS } from "./limits.ts";
export { type Manuscript, parseBook, readManuscript } from "./parse/parse-book.ts";
export { findCutOff } from "./text/damage.ts";
export { decodeText } from "./text/decode.ts";
