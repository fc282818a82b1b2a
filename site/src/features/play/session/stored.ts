import { type Game, loadGame, scenarios } from "coffin-canyon";
import { briefingOf, planFor } from "../board/plan.ts";
import { isShapedLike } from "../shapes.ts";
import { type Extras, NO_EXTRAS, newSession, type Session } from "./session.ts";

/** Of a session in the browser's storage, and of what an exported save holds beside the game. */
export const VERSION = 2;

const MARK = { actions: 0, events: 0 };
const BRIEFING = { name: "", description: "", goals: [{ side: "", text: "" }], notes: [""] };
const SHAPE = { bots: [""], level: "", isTally: false, marks: [MARK], undone: [{ mark: MARK, actions: [{}] }] };

/** Version 1 named a built-in scenario, and kept no briefing or form. */
function fromVersion1({ bots, marks, scenario: id }: Record<string, unknown>): unknown {
  const scenario = scenarios.find((known) => known.id === id);
  const known = scenario && Array.isArray(bots) && { briefing: briefingOf(scenario), form: planFor(scenario, bots) };
  return { ...NO_EXTRAS, bots, marks, ...known };
}

function extrasOf({ bots, level, briefing, form, isTally, marks, undone }: Extras): Extras {
  return { bots, level, briefing, form, isTally, marks, undone };
}

function parseExtras(data: unknown, version: number, game: Game): Extras {
  const extras = (version === 1 ? fromVersion1(Object(data)) : data) as Extras;
  const { length } = game.history;
  const isSound =
    isShapedLike(extras, SHAPE) &&
    (extras.briefing === null || isShapedLike(extras.briefing, BRIEFING)) &&
    extras.marks.every(({ actions }) => actions >= 0 && actions <= length) &&
    [...extras.marks, ...extras.undone.map(({ mark }) => mark)].every(({ label = "" }) => typeof label === "string");
  if (!isSound) throw new Error("What it says of the players and their taps is damaged.");
  return extrasOf(extras);
}

export function idOf(data: unknown): string {
  return String(Object(data).id ?? "first");
}

export function parseSession(data: unknown, version: number): Session {
  const stored = Object(data) as Record<string, unknown>;
  const game = loadGame(JSON.stringify(stored.game ?? null));
  const session = newSession(game, parseExtras(data, version, game));
  return { ...session, id: idOf(data), playedAt: Number(stored.playedAt) || 0 };
}

export function storedForm(session: Session): object {
  return { id: session.id, game: JSON.parse(session.game.save()), ...extrasOf(session), playedAt: session.playedAt };
}

/** The engine's own save, with what this page adds under a key that the engine passes over. */
export function exportSession(session: Session): string {
  return JSON.stringify({ ...JSON.parse(session.game.save()), page: { version: VERSION, ...extrasOf(session) } });
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    // The engine says best what is wrong with it.
    return {};
  }
}

/** Opens an export, the engine's own save, or the copy of browser storage that the page offers when it cannot read it. */
export function importSession(text: string): Session {
  const { data, page, version } = fieldsOf(text);
  const inner = Object(data).game;
  const game = loadGame(inner ? JSON.stringify(inner) : text);
  const [extras, extrasVersion] = inner ? [data, version] : [page, Object(page).version];
  if (extras === undefined) return newSession(game);
  if (Number(extrasVersion) > VERSION) throw new Error("This game was saved by a newer version of this site.");
  return newSession(game, parseExtras(extras, Number(extrasVersion), game));
}
