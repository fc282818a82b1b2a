import { type Roster, readRoster } from "coffin-canyon/forces";
import { messageOf } from "../../lib/files.ts";
import { forceRules } from "./rulebooks.ts";
import { createTextStore } from "./saved-texts.ts";

/** The rosters built on /forces/, each as the text of a roster file. */
export const rosterStore = createTextStore("rosters");

/** The saved rosters that hold a model, the latest first, and a message for anything that could not be read. */
export function loadSavedRosters(): { rosters: Roster[]; messages: string[] } {
  const loaded = rosterStore.load();
  const messages = loaded.status === "failed" ? [loaded.message] : [];
  const rules = forceRules();
  const rosters = (loaded.status === "loaded" ? loaded.value : []).flatMap(({ name, text }) => {
    try {
      return readRoster(text, { file: name, rules });
    } catch (error) {
      messages.push(messageOf(error));
      return [];
    }
  });
  return { rosters: rosters.filter(({ cards }) => cards.length > 0), messages };
}

/** The saved roster that the address names, as /forces/ hands one over: `?roster=ID`. */
export function linkedRoster(): Roster | undefined {
  const id = new URLSearchParams(location.search).get("roster");
  const loaded = rosterStore.load();
  const saved = loaded.status === "loaded" ? loaded.value.find((item) => item.id === id) : undefined;
  try {
    return saved && readRoster(saved.text, { file: saved.name, rules: forceRules() });
  } catch {
    // `loadSavedRosters` gives the cause.
    return undefined;
  }
}
