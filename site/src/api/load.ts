import type { ApiModule } from "./model.ts";

let loading: Promise<ApiModule[]> | undefined;

/** The package's public API, read once for each build. A quick build goes without. */
export function loadApi(): Promise<ApiModule[]> {
  if (import.meta.env.MODE === "quick") return Promise.resolve([]);
  loading ??= import("./read.ts").then(({ readApi }) => readApi());
  return loading;
}
