import type { Game, SitePath } from "./paths.ts";

export interface Destination {
  readonly label: string;
  readonly path: SitePath;
  readonly blurb: string;
  /** Other things that a player might call it in a search. */
  readonly aliases?: readonly string[];
  readonly game?: Game;
}

export const NAVIGATION: readonly { readonly name: string; readonly links: readonly Destination[] }[] = [
  {
    name: "Look it up",
    links: [
      {
        label: "Rules",
        path: "/rules/",
        blurb: "The whole rulebook, chapter by chapter.",
        aliases: ["rulebook", "contents"],
      },
      {
        label: "Abilities",
        path: "/abilities/",
        blurb: "Every ability in one table, to sort and filter.",
        aliases: ["ability list", "ability table"],
      },
      {
        label: "Supplement",
        path: "/supplement/",
        blurb: "The later abilities that the author's factions use.",
        aliases: ["later edition", "faction abilities"],
      },
      { label: "Terrain", path: "/terrain/", blurb: "What the ground does to those who stand on it." },
      { label: "Unit Types", path: "/unit-types/", blurb: "What kind of threat each model is." },
      {
        label: "Rulings",
        path: "/rulings/",
        blurb: "Our readings where the book is silent, each with its reason.",
        aliases: ["FAQ", "errata"],
      },
      {
        label: "Glossary",
        path: "/glossary/",
        blurb: "Every term from A to Z, old names included.",
        aliases: ["index", "keywords"],
      },
    ],
  },
  {
    name: "At the table",
    links: [
      {
        label: "First game",
        path: "/first-game/",
        blurb: "From a bare table to the last shot, step by step.",
        aliases: ["how to play", "tutorial", "getting started"],
      },
      {
        label: "Quick reference",
        path: "/quick-reference/",
        blurb: "The rules you use every round, on one printed page.",
        aliases: ["cheat sheet", "QRS", "summary"],
      },
      {
        label: "The book",
        path: "/book/",
        blurb: "Every rule on one page, which prints as a book.",
        aliases: ["PDF", "print the rulebook"],
      },
      {
        label: "Play",
        path: "/play/",
        blurb: "Track a game on your table, or play one on the screen.",
        aliases: ["tracker", "bot"],
      },
      {
        label: "Odds",
        path: "/odds/",
        blurb: "The exact chances of any attack, before you roll.",
        aliases: ["probability", "calculator"],
      },
      {
        label: "Forces",
        path: "/forces/",
        blurb: "Build a roster and print its unit cards.",
        aliases: ["roster", "army builder", "list builder"],
      },
      {
        label: "Campaign",
        path: "/campaign/",
        blurb: "Keep the ledger of territories and credits.",
        aliases: ["ledger"],
      },
    ],
  },
  {
    name: "Further afield",
    links: [
      {
        label: "Workshop",
        path: "/workshop/",
        blurb: "Change a rule or invent one, and see what it does to the game.",
        aliases: ["house rules", "homebrew", "rule editor"],
      },
      {
        label: "State machines",
        path: "/machines/",
        blurb: "The engine's own logic, drawn and ready to step through.",
      },
      { label: "API reference", path: "/api/", blurb: "The coffin-canyon package, for developers.", aliases: ["npm"] },
      {
        label: "Grave Coffins",
        path: "/grave-coffins/",
        blurb: "A mission for another game, Shadows of Brimstone.",
        game: "grave-coffins",
      },
      {
        label: "Coffins companion",
        path: "/grave-coffins/companion/",
        blurb: "Roll and track the Grave Coffins mission at your table.",
        game: "grave-coffins",
      },
    ],
  },
];
