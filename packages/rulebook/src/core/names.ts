/** The words of a name in any script, blind to letter case, accents and punctuation. Every comparison of names starts here. */
export function nameWords(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return (
    plain
      .toLowerCase()
      .replaceAll("&", " and ")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []
  );
}

/** What two spellings of one name share, however they are spaced. */
export function nameKey(name: string): string {
  return nameWords(name).join("") || name;
}

/** The id for a name: its words in kebab case, in the letters of ASCII. */
export function toId(name: string): string {
  return nameWords(name)
    .join("-")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");
}

/** Edits between two words, a swap of neighbours counting as one. */
function editDistance(from: string, to: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (twoBack[column - 2] ?? 0) + 1 : Number.POSITIVE_INFINITY,
      );
    }
    twoBack = previous;
    previous = current;
  }
  return previous[to.length] ?? 0;
}

const LONGEST_COMPARED = 60;

/** Whether a name is another one mistyped: spaced otherwise, in the plural, or with a slip that a long name can bear. */
export function isSlipFor(typed: string, name: string): boolean {
  const [wanted = "", known = ""] = [typed, name].map((each) =>
    nameKey(each.slice(0, LONGEST_COMPARED)).replace(/s$/, ""),
  );
  const slips = known.length < 5 ? 0 : known.length < 10 ? 1 : 2;
  return Math.abs(wanted.length - known.length) <= slips && editDistance(wanted, known) <= slips;
}

/** The names nearest to a mistyped one, best first. Empty when nothing is close. */
export function nearestNames(typed: string, names: Iterable<string>, most = 3): string[] {
  const wanted = toId(typed.slice(0, LONGEST_COMPARED));
  const tolerance = Math.max(2, Math.floor(wanted.length / 3));
  return [...new Set(names)]
    .map((name) => {
      const id = toId(name.slice(0, LONGEST_COMPARED));
      const isPart = Math.min(id.length, wanted.length) >= 3 && (id.includes(wanted) || wanted.includes(id));
      // The first word of a longer name, typed with one slip at most, comes just after a whole name as close.
      const slips = wanted.length > 3 ? editDistance(wanted, id.split("-", 1)[0] ?? "") : tolerance;
      const asPart = slips <= 1 ? slips + 0.5 : isPart ? tolerance : Number.POSITIVE_INFINITY;
      return { name, distance: Math.min(editDistance(wanted, id), asPart) };
    })
    .filter(({ distance }) => distance <= tolerance)
    .sort((first, second) => first.distance - second.distance)
    .slice(0, most)
    .map(({ name }) => name);
}

/** A sentence to append to an error, or nothing when no name is close. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const nearest = nearestNames(typed, names);
  return nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
}
