interface Step {
  readonly id: string;
  readonly title: string;
  /** Guidance only. What a rule says, and every number, comes from the rules that the step quotes. */
  readonly advice: string;
  readonly rules: readonly string[];
  readonly rulings?: readonly string[];
}

/** Cards of our own making, for players who have no faction yet. */
export const STARTER_GANG = [
  { name: "Boss", card: "Q4 D1 M6 R8" },
  { name: "Rifle", card: "Q3 D0 M6 R18" },
  { name: "Brawler", card: "Q3 D1 M6" },
  { name: "Runt", card: "Q2 D0 M8" },
] as const;

export const FIRST_GAME: readonly Step[] = [
  {
    id: "muster",
    title: "Muster two gangs",
    advice:
      "You need a friend, a tape measure, a fistful of six-sided dice and a few miniatures each. Give both sides the same cards, and leave abilities out until next time.",
    rules: ["game-mode/skirmish", "unit-cards", "quality"],
  },
  {
    id: "table",
    title: "Lay out the ground",
    advice:
      "Scatter some walls and rubble so that nobody can see from edge to edge. Make one patch Hazardous, and put an Objective in the middle where it hurts to reach. Agree that whoever holds it at the end has won.",
    rules: ["scenario-setup", "difficult-terrain"],
    rulings: ["board"],
  },
  {
    id: "roll",
    title: "Learn the one roll",
    advice:
      "Attacks, nerve and bad ground all use the same roll. Try it now for your best model and for your worst, and see how different they feel.",
    rules: ["the-quality-die-pool", "success", "lucky-break", "critical-failure"],
  },
  {
    id: "turns",
    title: "Take turns",
    advice:
      "Spend the opening round getting into Cover. Leave a token beside each model that has gone, so that you know when the round is over.",
    rules: ["the-first-activation", "alternating-activations", "activating-a-model", "movement"],
  },
  {
    id: "attack",
    title: "Start shooting",
    advice:
      "Pick a target that is standing in the open. Say its Defense aloud before you roll, so that you both know what you need.",
    rules: ["making-an-attack", "ranged-attacks", "melee-attacks", "defense", "cover"],
  },
  {
    id: "damage",
    title: "Count the cost",
    advice: "This is where the game bites. When one of yours is hurt, ask whether it should stay in the fight at all.",
    rules: ["damage", "tracking-quality", "quality-0", "hazardous"],
  },
  {
    id: "nerve",
    title: "Keep your nerve",
    advice: "With plain cards, fear will seldom come up. Read these now so that you know them when it does.",
    rules: ["testing-morale", "shaken", "panicked"],
  },
  {
    id: "finish",
    title: "Take the prize",
    advice:
      "Agree on the last round before anyone is winning. Afterward, swap sides, give each gang a Leader and a model with Brutal Blow, and go again.",
    rules: ["interact", "objective-control", "end-of-round", "game-length"],
  },
];
