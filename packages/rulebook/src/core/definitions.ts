import type { Description } from "./description.ts";

/** A place in a source file. Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What a rule is. Anything that is not one of the five listed families is a `section`. */
export type RuleKind = "ability" | "trait" | "unit-type" | "canyon-state" | "game-mode" | "section";

/** The label in an ability's title. */
export type Timing = "passive" | "main-action" | "reactive" | "once-per-game";

/** The span in which a limited rule may be used once. */
export type UsageLimit = "activation" | "round" | "game";

/** What a number counts, told from the words beside it. */
export type Unit =
  | "dice"
  | "damage"
  | "inches"
  | "defense"
  | "quality"
  | "successes"
  | "actions"
  | "rounds"
  | "credits"
  | "crystals"
  | "multiplier"
  | "roll"
  | "none";

/** A number read from a sentence. */
export interface Quantity {
  /** Signed: "−1 die" and "1 fewer die" are both −1. For a roll such as 2d6, the count of dice. */
  readonly value: number;
  readonly unit: Unit;
  /** The upper end of a span such as "1–2". */
  readonly max?: number;
  /** For a roll: the sides of each die. */
  readonly sides?: number;
  /** For a roll: the 1 of "D3+1". */
  readonly plus?: number;
  /** A `modifier` is added or taken off, as in "+1 die"; a `bound` limits, as in "within 3 inches". */
  readonly role?: "modifier" | "bound";
  /** The sentence or list item that holds it, in lower case, which tells two numbers of one unit apart. */
  readonly context: string;
  readonly position?: Position;
}

/** A table in a rule, each cell as plain text. */
export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** The part of a rule that an engine needs in order to play it. */
export interface RuleFacts {
  /** The name in kebab case, or the first name of a rule that was renamed. Unique within a kind: Haunted is both a trait and a Canyon State. */
  readonly id: string;
  /**
   * Unique in the book: the id, or `canyon-state/ID` and `game-mode/ID` for those two kinds.
   * Where a book repeats a heading, the later ones end in `~2`, `~3` and so on.
   */
  readonly key: string;
  readonly name: string;
  readonly kind: RuleKind;
  readonly timing?: Timing;
  /** An ability's category, the letter A to G. */
  readonly category?: string;
  readonly limit?: UsageLimit;
  /** Whether the rule takes a number X from the unit card. */
  readonly takesX?: boolean;
  /** What a title names in brackets, such as a Canyon State's faction. */
  readonly qualifier?: string;
  /** What it was called before, the oldest first. Cards and links may still use these. */
  readonly formerNames?: readonly string[];
  /** A hash of its words without its numbers, which tells a change of number from a rewording. */
  readonly wording?: string;
  /** What its sentences say that it does. Present only where every word of them is understood. */
  readonly description?: Description;
  /** Ids of the rulings that stand beside it. */
  readonly rulings?: readonly string[];
  readonly quantities: readonly Quantity[];
  readonly tables: readonly Table[];
  readonly position?: Position;
}

/** The part of a ruling that an engine needs. */
export interface RulingFacts {
  readonly id: string;
  /** The alternatives, the default first. Empty where there is one reading. */
  readonly options: readonly { readonly id: string }[];
  /** Whether it stands in for something that the author has yet to publish. */
  readonly provisional: boolean;
  /** A hash of its words without its numbers. */
  readonly wording?: string;
  readonly quantities: readonly Quantity[];
  readonly tables: readonly Table[];
  readonly position?: Position;
}

/** A rulebook without its prose. */
export interface BookFacts {
  /**
   * Plain text has no reliable section bounds, and the author's JSON dictionaries are of another edition,
   * so a rule in either may lack a number without being at fault.
   */
  readonly format: "markdown" | "plain" | "dictionary";
  /** Set on the built-in supplement. Its reminders earn no warning, and a later book's rule replaces one of its own whole. */
  readonly isSupplement?: true;
  readonly rules: readonly RuleFacts[];
  readonly rulings: readonly RulingFacts[];
}

/** A run of text. It never holds markup: HTML in the source arrives as plain characters. */
export interface Span {
  readonly text: string;
  readonly style?: "strong" | "emphasis" | "code";
  /** The key of the rule that these words name. */
  readonly rule?: string;
}

/** A piece of a rule's body, in reading order. `index` points into the rule's `examples`. */
export type Block =
  | { readonly type: "paragraph"; readonly spans: readonly Span[] }
  | { readonly type: "list"; readonly ordered: boolean; readonly items: readonly (readonly Block[])[] }
  | {
      readonly type: "table";
      readonly header: readonly (readonly Span[])[];
      readonly rows: readonly (readonly (readonly Span[])[])[];
    }
  | { readonly type: "quote"; readonly blocks: readonly Block[] }
  | { readonly type: "ruling"; readonly id: string }
  | { readonly type: "example"; readonly index: number };

/** A worked example as it stands in the text. The game's engine gives `data` its meaning. */
export interface ExampleSource {
  readonly title: string;
  readonly yaml: string;
  readonly data: unknown;
  /** Where the YAML begins. */
  readonly position: Position;
}

/** Words that keep a rule from being played from its text. Lines and columns count from 1. */
export interface Unread {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly reason: string;
  /** The nearest sentence that works. A parsed book leaves it out; a reading has it where there is one. */
  readonly suggestion?: string;
}

/** A rule with its prose. */
export interface Rule extends RuleFacts {
  /** For an ability, Terrain Trait or Unit Type with no `description`: the words that stopped one. */
  readonly unread?: readonly Unread[];
  /** The id of the chapter that holds it. */
  readonly chapter: string;
  /** The heading level: 1 for a chapter's own opening text. */
  readonly depth: number;
  /** The body as plain text, without rulings and examples. */
  readonly text: string;
  readonly blocks: readonly Block[];
  /** Keys of the other rules that it names. */
  readonly references: readonly string[];
  /** The terms that it defines in bold type, such as the options of a Lucky Break. */
  readonly terms?: readonly string[];
  /** Ids of the rulings that stand beside it. */
  readonly rulings: readonly string[];
  readonly examples: readonly ExampleSource[];
  readonly position: Position;
}

/** This project's reading where the author is silent. Never the author's rule. */
export interface Ruling extends RulingFacts {
  /** The key of the rule that it settles. */
  readonly rule: string;
  readonly text: string;
  /** The ruling itself, without its options and its reason. */
  readonly blocks: readonly Block[];
  readonly reason: string;
  readonly options: readonly { readonly id: string; readonly text: string }[];
  readonly position: Position;
}

/** A chapter and the keys of its rules in order. The first is the chapter's own opening text. */
export interface Chapter {
  readonly id: string;
  readonly name: string;
  /** For a chapter of abilities, the letter A to G. */
  readonly category?: string;
  readonly rules: readonly string[];
}

/** A parsed rulebook. */
export interface Book extends BookFacts {
  readonly chapters: readonly Chapter[];
  readonly rules: readonly Rule[];
  readonly rulings: readonly Ruling[];
  /** Old names and short forms, each with the name in use. */
  readonly synonyms: readonly { readonly from: string; readonly to: string }[];
}
