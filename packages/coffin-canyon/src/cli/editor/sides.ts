import { existsSync } from "node:fs";
import { scopeOf } from "@coffin-canyon/rulebook";
import { type Book, InputError, overlayBook } from "@coffin-canyon/rulebook/core";
import { readShelfInGit } from "@coffin-canyon/rulebook/node";
import { type Game, gameOf, parseShelf, readBooks } from "../load-rules.ts";
import { isSupplement, SUPPLEMENT } from "./books.ts";
import { BUILT_IN, SOURCE_FOLDER } from "./built-in.ts";

/** Which books are compared with each other. */
type Place = Game | "supplement";

/** Two books of one game, to be compared. */
export interface Sides {
  readonly game: Game;
  readonly old: Book;
  readonly now: Book;
}

/** The books that two names give, for each game that both have a book for. */
export async function readSides(oldName: string, newName: string): Promise<Sides[]> {
  const [before, after] = [await readSide(oldName), await readSide(newName)];
  const pairs = [...after].flatMap(([place, now]): Sides[] => {
    const old = before.get(place);
    const game = place === "supplement" ? "coffin-canyon" : place;
    return old ? [{ game, old, now }] : [];
  });
  if (pairs.length > 0) return pairs;
  throw new InputError("other-game", `${oldName} and ${newName} are the rules of different games.`);
}

/** A few house rules beside a whole book change it, and take nothing from it. */
export function withPartLaidOver({ game, old, now }: Sides): Sides {
  const isPart = scopeOf(now, BUILT_IN[game]) === "part" && now.rules.length * 2 < old.rules.length;
  return { game, old, now: isPart && scopeOf(old, BUILT_IN[game]) !== "part" ? overlayBook(old, now) : now };
}

/** A name is a file or folder where there is one, and otherwise a git revision, or the built-in rules. */
async function readSide(name: string): Promise<Map<Place, Book>> {
  if (name === "built-in" && !existsSync(name))
    return new Map(Object.entries({ ...BUILT_IN, supplement: SUPPLEMENT }) as [Place, Book][]);
  const shelf = existsSync(name) ? undefined : await readShelfInGit(name, SOURCE_FOLDER);
  if (!shelf && !existsSync(name)) {
    throw new InputError("missing-file", "There is no such file, folder or git revision.", { file: name });
  }
  const side = new Map<Place, Book>();
  for (const book of await (shelf ? parseShelf(shelf) : readBooks(name))) {
    const place = isSupplement(book) ? "supplement" : ((await gameOf(book)) ?? "coffin-canyon");
    if (!side.has(place)) side.set(place, book);
  }
  return side;
}
