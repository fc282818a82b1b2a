/** Each word of the grammar, with the words that mean the same wherever they stand. */
const SYNONYMS: Readonly<Record<string, string>> = {
  model: "unit figure miniature mini fighter warrior character creature operative trooper combatant guy dude",
  models:
    "units figures miniatures minis fighters warriors characters creatures operatives troopers troops combatants guys dudes",
  friend: "ally comrade companion teammate buddy pal",
  friends: "allies friendlies comrades companions teammates buddies pals",
  friendly: "allied",
  enemy: "foe hostile opposing adversary baddie",
  enemies: "foes hostiles opponents adversaries baddies",
  "a model": "someone somebody something",
  its: "his",
  attacker: "assailant aggressor firer",
  away: "distant",
  ability: "skill talent",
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
  destroyed: "killed slain eliminated defeated felled dispatched",
  destroy: "kill slay eliminate defeat dispatch",
  destroys: "kills slays eliminates defeats fells dispatches",
  destroying: "killing slaying eliminating defeating felling dispatching",
  closest: "nearest",
  closer: "nearer",
  suffer: "sustain incur",
  suffers: "sustains incurs",
  suffered: "sustained incurred",
  suffering: "sustaining",
  and: "&",
  ":": "| → ⇒",
  ".": "!",
  "line of sight": "los",
  "victory points": "vp vps",
  slash: "/",
  cannot: "can't",
  "it is": "it's he's she's",
  "they are": "they're",
  "there is": "there's",
  "that is": "that's",
  "who is": "who's",
  "will not": "won't",
  "must not": "mustn't",
  "was not": "wasn't",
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

/** The verbs that may trail a sentence in their "-ing" form. */
export const FINITE: ReadonlyMap<string, string> = new Map(
  "taking:takes suffering:suffers losing:loses gaining:gains regaining:regains restoring:restores healing:heals becoming:becomes pushing:pushes pulling:pulls knocking:knocks dealing:deals inflicting:inflicts leaving:leaves giving:gives granting:grants removing:removes preventing:prevents reducing:reduces forcing:forces"
    .split(" ")
    .map((pair) => pair.split(":") as [string, string]),
);

const COUNTING =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map(
  COUNTING.split(" ").map((word, value) => [word, value]),
);
