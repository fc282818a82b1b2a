import type { Calls } from "./calls.ts";

export interface Request {
  readonly id: number;
  readonly name: keyof Calls;
  readonly args: unknown[];
}

export interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly fault?: string;
}

export type Remote = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => Promise<ReturnType<Calls[Name]>>;

const NO_WORKER = "The workshop could not be loaded. Check your connection, then reload the page. Your work is kept.";

/** Calls into a worker of its own, which starts with the first call. */
function createRemote(): Remote {
  const waiting = new Map<number, { resolve: (value: never) => void; reject: (error: Error) => void }>();
  let worker: Worker | undefined;
  let count = 0;

  function start(): Worker {
    const started = new Worker(new URL("./workshop-worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data: { id, value, fault } }: MessageEvent<Reply>) => {
      if (fault === undefined) waiting.get(id)?.resolve(value as never);
      else waiting.get(id)?.reject(new Error(fault));
      waiting.delete(id);
    };
    started.onerror = () => {
      started.terminate();
      worker = undefined;
      for (const { reject } of waiting.values()) reject(new Error(NO_WORKER));
      waiting.clear();
    };
    return started;
  }

  return (name, ...args) =>
    new Promise((resolve, reject) => {
      waiting.set(++count, { resolve, reject });
      worker ??= start();
      worker.postMessage({ id: count, name, args } satisfies Request);
    });
}

/** Answers the keystroke. Nothing slow is asked of it, so that a reading never waits. */
export const reader: Remote = createRemote();

/** Works out odds, plays the whole book's examples, and simulates. */
export const player: Remote = createRemote();
