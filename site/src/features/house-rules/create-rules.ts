// A module of its own, so that loading it late does not bring the whole entry point along.
export { createRules } from "coffin-canyon";
