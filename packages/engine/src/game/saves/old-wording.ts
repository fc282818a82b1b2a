// Format 1 called a crystal that the Game Warden added by its id, and the Warden's Morale test by the Warden.

type Fields = Readonly<Record<string, unknown>>;

const CRYSTAL = /^crystal-(\d+)$/;

/** Every object in some JSON data. */
function recordsIn(data: unknown): Fields[] {
  if (typeof data !== "object" || data === null) return [];
  return [data as Fields, ...Object.values(data).flatMap(recordsIn)];
}

/** Whether a place in a sentence lies within these words. */
function covers(sentence: string, words: string, at: number): boolean {
  const start = sentence.lastIndexOf(words, at);
  return start >= 0 && at < start + words.length;
}

/**
 * The events and the frame in today's words. What people wrote stays as it is, wherever it is quoted.
 *
 * @param given - Whatever else holds what people wrote: the rules and the moves.
 */
export function reworded<Played extends Fields & { readonly frame: Fields }>(
  played: Played,
  setup: unknown,
  given: unknown,
): Played {
  const copy: Played = JSON.parse(JSON.stringify(played));
  const { choice, ...position } = copy.frame;
  const planned = new Set(recordsIn(setup).map(({ id }) => id));
  const names = new Map<unknown, string>();
  const written: string[] = [];
  for (const record of recordsIn([setup, given, position])) {
    const { id, kind, name, text, label } = record;
    const number = kind === "crystal" && name === id && !planned.has(id) && CRYSTAL.exec(String(id))?.[1];
    if (number) names.set(id, Object.assign(record, { name: `Thyr crystal ${number}` }).name);
    else
      for (const words of [name, text, label])
        if (typeof words === "string" && /crystal-\d/.test(words)) written.push(words);
  }
  for (const record of recordsIn([copy.events, choice])) {
    for (const key of ["text", "prompt", "label"]) {
      const old = record[key];
      if (typeof old !== "string") continue;
      let text = old.replace(/[\w-]+/g, (word, at: number) =>
        written.some((words) => covers(old, words, at)) ? word : (names.get(word) ?? word),
      );
      if (record.purpose === "morale" && record.rule === "game-warden")
        text = text.replace(/Game Warden(?=: \d+ \w+\.$)/, "Testing Morale");
      Object.assign(record, { [key]: text });
    }
  }
  return copy;
}
