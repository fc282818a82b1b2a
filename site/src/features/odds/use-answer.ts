import { useEffect, useRef, useState } from "preact/hooks";
import { houseBooks } from "../../lib/house-rules.ts";
import type { Answer, Faults, Solved } from "./answer.ts";
import type { Question } from "./question.ts";

interface Answered {
  readonly question: Question;
  /** The latest odds. They stay on show while a field is at fault. */
  readonly solved: Solved;
  readonly faults: Faults;
}

const NO_WORKER = "The odds could not be worked out. Check your connection, then reload the page.";

/** Asks a worker, one question at a time. Those that were overtaken while it was busy are never asked. */
export function useAnswer(question: Question, first: Solved): Answered & { readonly isBusy: boolean } {
  const [answered, setAnswered] = useState<Answered>({ question, solved: first, faults: {} });
  const worker = useRef<Worker>();
  const isAsking = useRef(false);
  useEffect(() => () => worker.current?.terminate(), []);
  useEffect(() => {
    if (question === answered.question || isAsking.current) return;
    const settle = (answer: Answer): void => {
      isAsking.current = false;
      setAnswered({ question, solved: answered.solved, faults: {}, ...answer });
    };
    worker.current ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    isAsking.current = true;
    worker.current.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
    worker.current.onerror = () => {
      worker.current?.terminate();
      worker.current = undefined;
      settle({ faults: { other: NO_WORKER } });
    };
    worker.current.postMessage([question, houseBooks()]);
  }, [question, answered]);
  return { ...answered, isBusy: question !== answered.question };
}
