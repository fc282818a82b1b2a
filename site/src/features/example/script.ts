/** The part of an example's data that the page reads. The engine reads all of it. */
export interface Script {
  readonly title: string;
  readonly rulings?: Readonly<Record<string, string>>;
  readonly models: Readonly<Record<string, { readonly card: unknown; readonly quality?: number }>>;
  readonly steps: readonly {
    readonly dice?: readonly number[];
    readonly note?: string;
    readonly choose?: readonly string[];
  }[];
}

/** Each ruling that has alternatives, with its options, the default first. */
export type OpenRulings = Readonly<Record<string, readonly string[]>>;

/** What a reader has changed. Empty for the example as it is written. */
export interface Edits {
  /** The faces of each step, in place of those written. */
  readonly dice?: readonly (readonly number[])[];
  /** Rolls whatever dice are not listed. */
  readonly seed?: number;
  readonly cards?: Readonly<Record<string, string>>;
  readonly rulings?: Readonly<Record<string, string>>;
  /** The answers to each step's choices, as `rule/option`. */
  readonly answers?: readonly (readonly string[])[];
}

/** All that the address holds about one example. */
export interface Attempt {
  readonly edits: Edits;
  /** How many steps are shown. All, if left out. */
  readonly step?: number | undefined;
}

export function isEdited(edits: Edits): boolean {
  return Object.keys(edits).length > 0;
}

/** What the built page hands to the script. */
export interface ExampleData {
  readonly id: string;
  readonly script: Script;
  readonly openRulings: OpenRulings;
}
