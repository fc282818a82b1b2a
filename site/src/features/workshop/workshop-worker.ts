import { calls } from "./calls.ts";
import type { Reply, Request } from "./remote.ts";

addEventListener("message", ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    postMessage({ id, value: (calls[name] as (...given: unknown[]) => unknown)(...args) } satisfies Reply);
  } catch (fault) {
    postMessage({ id, fault: fault instanceof Error ? fault.message : String(fault) } satisfies Reply);
  }
});
