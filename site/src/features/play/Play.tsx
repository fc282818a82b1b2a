import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { downloadFile, messageOf } from "../../lib/files.ts";
import { FilePicker } from "../../ui/FilePicker.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { BoardGame } from "./board/BoardGame.tsx";
import { BoardSetup } from "./board/BoardSetup.tsx";
import { type Reference, ReferenceContext } from "./reference.ts";
import { newSession, openSave, type Session, type Way, wayOf } from "./session.ts";
import { TableGame } from "./table/TableGame.tsx";
import { TableSetup } from "./table/TableSetup.tsx";
import { useSession } from "./use-session.ts";

const WAYS = {
  table: { label: "Real table", Setup: TableSetup, Game: TableGame },
  board: { label: "On screen", Setup: BoardSetup, Game: BoardGame },
} as const;

function wayToOpen(table: Session | null, board: Session | null): Way {
  const asked = new URLSearchParams(location.search).get("way");
  if (asked === "table" || asked === "board") return asked;
  return (board?.playedAt ?? 0) > (table?.playedAt ?? 0) ? "board" : "table";
}

/** The /play/ page. Each way keeps a game of its own. */
export function Play({ reference }: { readonly reference: Reference }): JSX.Element {
  const kept = { table: useSession("table"), board: useSession("board") };
  const [way, setWay] = useState(() => wayToOpen(kept.table.session, kept.board.session));
  const [isSettingUp, setSettingUp] = useState(false);
  const [importError, setImportError] = useState("");
  const [gamesOpened, setGamesOpened] = useState(0);
  const { session, trouble, keep } = kept[way];
  const { Setup, Game } = WAYS[way];

  useEffect(() => {
    const address = new URL(location.href);
    address.searchParams.set("way", way);
    history.replaceState(null, "", address);
  }, [way]);

  function show(next: Way, setUp = false): void {
    setWay(next);
    setSettingUp(setUp);
    setImportError("");
    scrollTo(0, 0);
  }

  function begin(next: Session): void {
    const nextWay = wayOf(next.game);
    const old = kept[nextWay].session?.game;
    const isUnderWay = old && !old.result && old.history.length > 0;
    if (isUnderWay && !confirm(`This replaces your unfinished game, in round ${old.state.round}. Go on?`)) return;
    kept[nextWay].keep(next);
    setGamesOpened(gamesOpened + 1);
    show(nextWay);
  }

  function importSave(text: string, file: string): void {
    try {
      begin(newSession(openSave(text)));
    } catch (error) {
      setImportError(`${file}: ${messageOf(error)}`);
    }
  }

  return (
    <ReferenceContext.Provider value={reference}>
      <nav class="play-ways" aria-label="Way to play">
        {(["table", "board"] as const).map((id) => (
          <button key={id} type="button" class="button small" aria-pressed={id === way} onClick={() => show(id)}>
            {WAYS[id].label}
          </button>
        ))}
      </nav>
      <div class="play-body stack">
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
        {session && isSettingUp && (
          <p>
            <button type="button" class="button small" onClick={() => show(way)}>
              ← Back to your game
            </button>
          </p>
        )}
        {session && !isSettingUp ? (
          <Game key={gamesOpened} session={session} keep={keep} onNewGame={() => show(way, true)} />
        ) : (
          <Setup onStart={begin} />
        )}
        <div class="row play-keeping">
          {session && (
            <button
              type="button"
              class="button"
              onClick={() => downloadFile(`coffin-canyon-round-${session.game.state.round}.json`, session.game.save())}
            >
              Export save
            </button>
          )}
          <FilePicker
            label="Import save"
            accept=".json,application/json"
            onText={importSave}
            onError={setImportError}
          />
          {session && !isSettingUp && (
            <button type="button" class="button" onClick={() => show(way, true)}>
              New game
            </button>
          )}
        </div>
        {importError && <Notice tone="error">{importError} Nothing was changed.</Notice>}
      </div>
    </ReferenceContext.Provider>
  );
}
