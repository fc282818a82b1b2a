import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { downloadFile, messageOf } from "../../lib/files.ts";
import { askFirst } from "../../ui/ask-first.tsx";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useSingleTap } from "../../ui/use-single-tap.ts";
import { linkedRoster } from "../forces/saved-rosters.ts";
import { BoardGame } from "./board/BoardGame.tsx";
import { BoardSetup } from "./board/BoardSetup.tsx";
import { boardRematch } from "./board/plan.ts";
import { EarlierGames } from "./EarlierGames.tsx";
import { forceOf } from "./forces.ts";
import { type Reference, ReferenceContext, withHouseRules } from "./reference.ts";
import { type Session, type Way, wayOf } from "./session/session.ts";
import { exportSession, importSession } from "./session/stored.ts";
import { useSession } from "./session/use-session.ts";
import { tableRematch } from "./table/draft.ts";
import { TableGame } from "./table/TableGame.tsx";
import { TableSetup } from "./table/TableSetup.tsx";

const WAYS = {
  table: { label: "Real table", Setup: TableSetup, Game: TableGame, rematch: tableRematch },
  board: { label: "On screen", Setup: BoardSetup, Game: BoardGame, rematch: boardRematch },
} as const;

function wayToOpen(table: Session | null, board: Session | null): Way {
  const asked = new URLSearchParams(location.search).get("way");
  if (asked === "table" || asked === "board") return asked;
  return (board?.playedAt ?? 0) > (table?.playedAt ?? 0) ? "board" : "table";
}

async function mayReplace({ game }: Session): Promise<boolean> {
  if (game.result || game.history.length === 0) return true;
  return askFirst({
    title: "Leave your unfinished game?",
    detail: `It is in round ${game.state.round}. The last two games that you left can be reopened under New game.`,
    confirm: "Leave it",
  });
}

/** The /play/ page. Each way has a game of its own. */
export function Play({ reference }: { readonly reference: Reference }): JSX.Element {
  useSingleTap();
  const kept = { table: useSession("table"), board: useSession("board") };
  const inForce = useMemo(() => withHouseRules(reference), [reference]);
  const [way, setWay] = useState(() => wayToOpen(kept.table.session, kept.board.session));
  const [brought, setBrought] = useState(() => [linkedRoster()].map((roster) => roster && forceOf(roster))[0]);
  const [isSettingUp, setSettingUp] = useState(brought !== undefined);
  const [error, setError] = useState("");
  const { session, trouble, keep } = kept[way];
  const { Setup, Game, rematch } = WAYS[way];

  useEffect(() => {
    const address = new URL(location.href);
    address.searchParams.set("way", way);
    if (!brought) address.searchParams.delete("roster");
    history.replaceState(history.state, "", address);
  }, [way, brought]);

  function show(next: Way, setUp = false): void {
    setWay(next);
    setSettingUp(setUp);
    if (!setUp) setBrought(undefined);
    setError("");
    scrollTo(0, 0);
  }

  async function begin(next: Session): Promise<void> {
    const nextWay = wayOf(next.game);
    const old = kept[nextWay].session;
    if (old && !(await mayReplace(old))) return;
    kept[nextWay].keep(next);
    show(nextWay);
  }

  function importSave(text: string, file: string): void {
    try {
      void begin(importSession(text));
    } catch (fault) {
      setError(`${file}: ${messageOf(fault)} Nothing was changed.`);
    }
  }

  function playAgain(): void {
    try {
      const next = session && rematch(session);
      if (next) void begin(next);
      else show(way, true);
    } catch (fault) {
      show(way, true);
      setError(messageOf(fault));
    }
  }

  const isPlaying = session !== null && !isSettingUp;
  const ways = (
    <nav class="play-ways" aria-label="Way to play">
      {(["table", "board"] as const).map((id) => (
        <button
          key={id}
          type="button"
          class="button small"
          aria-pressed={id === way}
          onClick={() => show(id, !!brought)}
        >
          {WAYS[id].label}
        </button>
      ))}
    </nav>
  );
  const keeping = (
    <div class="row play-keeping">
      {isPlaying && (
        <button type="button" class="button" onClick={() => show(way, true)}>
          New game
        </button>
      )}
      {session && (
        <button
          type="button"
          class="button"
          onClick={() => downloadFile(`coffin-canyon-round-${session.game.state.round}.json`, exportSession(session))}
        >
          Export save
        </button>
      )}
      <FilePicker label="Import save" accept=".json,application/json" onText={importSave} onError={setError} />
    </div>
  );
  const fault = error && <Notice tone="error">{error}</Notice>;

  return (
    <ReferenceContext.Provider value={inForce}>
      {!isPlaying && ways}
      <div class="play-body">
        {trouble && (
          <Notice tone="warning">
            {trouble.message}{" "}
            {trouble.raw && (
              <button
                type="button"
                class="button small"
                onClick={() => downloadFile("coffin-canyon-unread.json", trouble.raw ?? "")}
              >
                Download what was saved
              </button>
            )}
          </Notice>
        )}
        {isPlaying ? (
          <Game
            key={session.id}
            session={session}
            keep={keep}
            onPlayAgain={playAgain}
            keeping={
              <>
                {ways}
                {keeping}
                {fault}
              </>
            }
          />
        ) : (
          <div class="stack">
            {session && (
              <p>
                <button type="button" class="button small" onClick={() => show(way)}>
                  ← Back to your game
                </button>
              </p>
            )}
            <Setup brought={brought} onStart={begin} />
            <EarlierGames way={way} current={session?.id} onOpen={begin} />
            {keeping}
            {fault}
          </div>
        )}
      </div>
    </ReferenceContext.Provider>
  );
}
