export type * from "./definitions.ts";
export * from "./input-error.ts";
export * from "./names.ts";
export * from "./reads.ts";
