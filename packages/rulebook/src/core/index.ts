export type * from "./definitions.ts";
export * from "./find-rule.ts";
export * from "./garbling.ts";
export * from "./input-error.ts";
export * from "./labels.ts";
export * from "./names.ts";
export * from "./overlay.ts";
export { readQuantities } from "./quantities.ts";
export * from "./reads.ts";
