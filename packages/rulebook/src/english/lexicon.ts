/** Each word of the grammar, with the words that mean the same wherever they stand. */
const SYNONYMS: Readonly<Record<string, string>> = {
  model: "unit figure miniature mini fighter warrior",
  models: "units figures miniatures minis fighters warriors",
  friend: "ally comrade",
  friends: "allies friendlies comrades",
  friendly: "allied",
  enemy: "foe hostile opposing",
  enemies: "foes hostiles opponents",
  bearer: "wielder holder wearer user",
  defense: "defence def",
  test: "check",
  tests: "checks",
  tested: "checked",
  testing: "checking",
  game: "battle match",
  inches: "inch",
  damage: "dmg",
  toward: "towards",
  while: "whilst",
  when: "whenever",
  on: "upon",
  against: "vs versus",
  extra: "additional",
  afterward: "afterwards",
  automatically: "auto",
  destroyed: "killed slain eliminated",
  destroy: "kill slay eliminate",
  destroys: "kills slays eliminates",
  destroying: "killing slaying eliminating",
  closest: "nearest",
  and: "&",
  ":": "| → ⇒",
  ".": "!",
  "line of sight": "los",
  "victory points": "vp vps",
  slash: "/",
  cannot: "can't",
  "it is": "it's",
  "is not": "isn't",
  "are not": "aren't",
  "has not": "hasn't",
  "have not": "haven't",
  "does not": "doesn't",
  "do not": "don't",
  "did not": "didn't",
};

export const SAME_AS: ReadonlyMap<string, string> = new Map(
  Object.entries(SYNONYMS).flatMap(([word, others]) => others.split(" ").map((other) => [other, word] as const)),
);

const COUNTING =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map(
  COUNTING.split(" ").map((word, value) => [word, value]),
);
