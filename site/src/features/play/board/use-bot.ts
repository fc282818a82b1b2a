import type { GameEvent } from "coffin-canyon";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, isBotsTurn, type Session } from "../session/session.ts";
import type { BotQuestion, BotReply } from "./bot-worker.ts";
import botWorker from "./bot-worker.ts?sharing-worker";

/** Milliseconds that the eye needs for each kind of event. */
const PAUSES: Partial<Record<GameEvent["type"], number>> = {
  "activation-began": 450,
  moved: 750,
  attack: 1100,
  quality: 300,
  removed: 400,
  morale: 400,
  objective: 700,
  terrain: 700,
  round: 900,
};
const LONGEST_PAUSE = 3000;

function pauseAfter({ game, freshFrom }: Session): number {
  const needed = game.events.slice(freshFrom).reduce((sum, { type }) => sum + (PAUSES[type] ?? 0), 0);
  return Math.min(LONGEST_PAUSE, needed + 150);
}

export interface BotControls {
  /** Why it has stopped, if it has. */
  readonly failure: string;
  readonly isSkipping: boolean;
  retry(): void;
  /** Has it play the rest of its turn at once. */
  skip(): void;
}

/** Plays the bot's sides in a worker, one action at a time, with a pause to see each. */
export function useBot(session: Session, keep: (session: Session) => void): BotControls {
  const worker = useRef<Worker | null>(null);
  const tickets = useRef(0);
  const [failed, setFailed] = useState<{ session: Session; message: string } | null>(null);
  const [isSkipping, setSkipping] = useState(false);
  const failure = failed?.session === session ? failed.message : "";

  useEffect(() => () => worker.current?.terminate(), []);

  // A layout effect ends before the next message can arrive, so an answer never lands on a game that was undone.
  useLayoutEffect(() => {
    if (!isBotsTurn(session)) setSkipping(false);
    if (!isBotsTurn(session) || failure) return;
    const { game, level, bots } = session;
    const question: BotQuestion = {
      ticket: ++tickets.current,
      save: game.save(),
      level,
      playsOnFor: isSkipping ? bots : [],
    };
    const due = performance.now() + pauseAfter(session);
    const fail = (message: string): void => setFailed({ session, message });
    let timer: ReturnType<typeof setTimeout> | undefined;

    function play(reply: BotReply): void {
      const freshFrom = game.events.length;
      const error = "error" in reply ? reply.error : attempt(game, ...reply.actions)?.message;
      if (error) fail(error);
      else keep({ ...session, freshFrom, undone: [] });
    }

    worker.current ??= new Worker(botWorker, { type: "module" });
    const thinker = worker.current;
    thinker.onmessage = ({ data }: MessageEvent<BotReply>) => {
      if (data.ticket !== question.ticket) return;
      if (isSkipping) play(data);
      else timer = setTimeout(play, due - performance.now(), data);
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
  }, [session, failure, isSkipping]);

  return { failure, isSkipping, retry: () => setFailed(null), skip: () => setSkipping(true) };
}
