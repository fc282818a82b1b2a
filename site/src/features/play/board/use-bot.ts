import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, isBotsTurn, type Session } from "../session.ts";
import type { BotQuestion, BotReply } from "./bot-worker.ts";

/** Milliseconds between the bot's actions, so that the eye can follow them. */
const PACE = 450;

/** Plays the bot's sides, one action at a time, in a worker. `failure` says why it has stopped, if it has. */
export function useBot(session: Session, keep: (session: Session) => void): { failure: string; retry(): void } {
  const worker = useRef<Worker | null>(null);
  const tickets = useRef(0);
  const [failed, setFailed] = useState<{ session: Session; message: string } | null>(null);
  const failure = failed?.session === session ? failed.message : "";

  useEffect(() => () => worker.current?.terminate(), []);

  // A layout effect ends before the next message can arrive, so an answer never lands on a game that was undone.
  useLayoutEffect(() => {
    if (!isBotsTurn(session) || failure) return;
    const question: BotQuestion = { ticket: ++tickets.current, save: session.game.save() };
    const due = performance.now() + (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PACE);
    const fail = (message: string): void => setFailed({ session, message });
    let timer: ReturnType<typeof setTimeout> | undefined;

    function play(reply: BotReply): void {
      const error = "error" in reply ? reply.error : attempt(session.game, reply.action)?.message;
      if (error) fail(error);
      else keep({ ...session });
    }

    worker.current ??= new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
    const thinker = worker.current;
    thinker.onmessage = ({ data }: MessageEvent<BotReply>) => {
      if (data.ticket === question.ticket) timer = setTimeout(play, due - performance.now(), data);
    };
    thinker.onerror = () => {
      thinker.terminate();
      worker.current = null;
      fail("It could not be loaded.");
    };
    thinker.postMessage(question);
    return () => {
      thinker.onmessage = null;
      clearTimeout(timer);
    };
  }, [session, failure]);

  return { failure, retry: () => setFailed(null) };
}
