import type { Action, GameEvent } from "coffin-canyon";
import type { Session } from "../session/session.ts";

/** A sentence without the faces that it names. */
export function withoutFaces(text: string): string {
  return text
    .replace(/ throws \d(, \d)* and re-rolls \d(, \d)*/, " re-rolls")
    .replace(/ rolled \d(, \d)*\.(?= .*\?$)/, ":")
    .replace(/ (rolls|rolled) \d(, \d)*(?= for| to |\.)/, " $1");
}

function isPartOfAnAction(action: Action | undefined): boolean {
  return action?.type === "choose" || (action?.type === "warden" && action.order.do.startsWith("correct"));
}

/** The stretches of events whose dice were given as a count: from such a tap to the end of its action. */
function countedSpans({ marks, game: { history } }: Session): [from: number, to: number][] {
  return marks.flatMap(({ counted, events }, place): [number, number][] => {
    if (!counted) return [];
    const next = marks.slice(place + 1).find(({ actions }) => !isPartOfAnAction(history[actions]));
    return [[events, next?.events ?? Number.POSITIVE_INFINITY]];
  });
}

export function isCounting(session: Session): boolean {
  return countedSpans(session).at(-1)?.[1] === Number.POSITIVE_INFINITY;
}

/** The game's events, less the faces that only stand in for a count: nobody threw them. */
export function eventsAsTold(session: Session): GameEvent[] {
  const events = [...session.game.events];
  for (const [from, to] of countedSpans(session)) {
    for (const [offset, event] of events.slice(from, to).entries()) {
      const text = withoutFaces(event.text);
      if (event.type === "roll") events[from + offset] = { ...event, text, faces: [], thrown: [] };
      else if (event.type !== "dice" && text !== event.text) events[from + offset] = { ...event, text };
    }
  }
  return events;
}
