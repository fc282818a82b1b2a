// The package's build bundles this apart, as the engine that Node loads.
export * from "./index.ts";
