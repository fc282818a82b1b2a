import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../lib/files.ts";

export interface Answer<Value> {
  /** The latest value. It stays while a newer one is on its way, or has failed. */
  readonly value: Value | undefined;
  readonly fault: string | undefined;
  readonly isStale: boolean;
}

interface Settled<Value> extends Omit<Answer<Value>, "isStale"> {
  readonly inputs?: readonly unknown[];
}

/**
 * Asks a worker whenever the inputs change, one question at a time: those that were overtaken while it was busy are
 * never asked. With a delay, it first waits for a pause in the typing.
 */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: readonly unknown[], delay = 0): Answer<Value> {
  const [settled, setSettled] = useState<Settled<Value>>({ value: undefined, fault: undefined });
  const isAsking = useRef(false);
  const isStale = !settled.inputs || inputs.some((input, index) => input !== settled.inputs?.[index]);
  useLayoutEffect(() => {
    if (!isStale || isAsking.current) return;
    const send = async (): Promise<void> => {
      isAsking.current = true;
      const outcome = await ask().then(
        (value) => ({ value, fault: undefined }),
        (error: unknown) => ({ value: settled.value, fault: messageOf(error) }),
      );
      isAsking.current = false;
      setSettled({ ...outcome, inputs });
    };
    if (delay === 0) return void send();
    const timer = setTimeout(send, delay);
    return () => clearTimeout(timer);
  }, [...inputs, settled]);
  return { value: settled.value, fault: settled.fault, isStale };
}
