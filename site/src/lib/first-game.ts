import { outcomeOf, type Quotation, ruled, rulingOn, whole } from "./quotations.ts";

interface Step {
  readonly id: string;
  readonly title: string;
  /** Guidance only. What a rule says, and every number, comes from the rules that the step quotes. */
  readonly advice: string;
  readonly rules: readonly (Quotation | string)[];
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
      "You need a friend, a tape measure, a fistful of six-sided dice and a few miniatures each. Give both sides the same cards, and leave abilities and Unit Types out until next time. Any model can fight in melee, and one with no gun fights only there.",
    rules: ["game-mode/skirmish", "unit-cards", "quality"],
  },
  {
    id: "table",
    title: "Lay out the ground",
    advice:
      "Scatter some walls, fences and rubble so that nobody can see from edge to edge, and agree that the walls are Impassable, the rubble is Difficult, and the fences and rubble give Cover. Make one patch Hazardous, and put an Objective in the middle where it hurts to reach. Agree on the last round: whoever holds the Objective when it ends has won. Toss a coin for which gang is listed first: it picks an edge and deploys, and the other takes the far edge.",
    rules: [ruled("scenario-setup", "board"), ruled("reading-the-ground", "in-terrain"), whole("game-length")],
  },
  {
    id: "roll",
    title: "Learn the one roll",
    advice:
      "Attacks, nerve and bad ground all use the same roll. Try it now for your best model and for your worst, and see how different they feel.",
    rules: [
      whole("the-quality-die-pool"),
      "success",
      outcomeOf(whole("modifiers", "empty-pool")),
      whole("lucky-break", "lucky-break"),
      whole("critical-failure"),
    ],
  },
  {
    id: "turns",
    title: "Take turns",
    advice:
      "Neither gang is a Monster Faction. Leave a token beside each model that has gone, so that you know when the round is over. You will not need Befriend or Repair today.",
    rules: [
      whole("the-first-activation", "first-side"),
      whole("alternating-activations", "uneven-sides"),
      "activating-a-model",
      "common-actions",
      "rounds",
    ],
  },
  {
    id: "move",
    title: "Get moving",
    advice: "Spend the opening round getting into Cover.",
    rules: [
      whole("movement", "split-move"),
      rulingOn("half-move", "half-move"),
      "measuring",
      whole("moving-through-models"),
      whole("difficult-terrain", "difficult"),
      whole("impassable-terrain"),
      "climbing-and-vertical-movement",
      "hazardous",
    ],
  },
  {
    id: "attack",
    title: "Start shooting",
    advice:
      "Pick a target that is standing in the open. Say its Defense aloud before you roll, so that you both know what you need.",
    rules: [
      "making-an-attack",
      "ranged-attacks",
      ruled("line-of-sight", "sight-line"),
      whole("what-blocks-sight"),
      whole("cover"),
      "losing-cover",
      "defense",
      outcomeOf(ruled("natural-sixes", "natural-six")),
      "choosing-six-based-effects",
    ],
  },
  {
    id: "melee",
    title: "Close in",
    advice:
      "Send the Brawler at their Rifle. Only the model whose activation it is gets to strike. Nothing forbids a shot at an enemy who is fighting one of yours.",
    rules: [
      ruled("melee-attacks", "melee-range"),
      outcomeOf(whole("engagement", "leaving-contact")),
      whole("melee-pressure"),
    ],
  },
  {
    id: "damage",
    title: "Count the cost",
    advice: "This is where the game bites. When one of yours is hurt, ask whether it should stay in the fight at all.",
    rules: ["damage", "tracking-quality", "quality-0"],
  },
  {
    id: "nerve",
    title: "Keep your nerve",
    advice:
      "With plain cards nothing calls for a Morale test, but a Critical Failure still leaves a model Shaken. Read the rest for your next game.",
    rules: [
      whole("shaken", "morale-duration"),
      rulingOn("when-to-test-morale", "morale-triggers"),
      ruled("testing-morale", "panic"),
      whole("panicked", "flight"),
    ],
  },
  {
    id: "finish",
    title: "Take the prize",
    advice:
      "Claiming the Objective needs no roll. Its holder wins when the last round ends, and with no holder it is a draw. A gang with nobody left has lost at once. Afterward, swap sides, give each gang a Leader and a model with Brutal Blow, and go again.",
    rules: ["interact", "objective-control", "contested-objectives", whole("end-of-round")],
  },
];
