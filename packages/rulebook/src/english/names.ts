import { type RuleKind, toId } from "../core/index.ts";
import { BUILT_IN_NAMES } from "../generated/names.ts";
import { type Token, tokenize } from "./tokens.ts";

/** A rule that a sentence may name. */
export interface NamedRule {
  readonly name: string;
  readonly kind: RuleKind;
  readonly formerNames?: readonly string[];
}

/** A name met in a sentence, and how many tokens it takes. */
export interface NameMatch {
  readonly id: string;
  readonly length: number;
  readonly plural: boolean;
}

/** The names of a book, by kind and spelling. */
export type Names = ReadonlyMap<string, NameMatch>;

const MOST_WORDS = 6;
const spell = (tokens: readonly Token[]): string =>
  tokens
    .map(({ word, value }) => value ?? word)
    .join(" ")
    .replaceAll(" 's", "s");

function add(names: Map<string, NameMatch>, rules: readonly NamedRule[]): Names {
  const named = rules.flatMap(({ name, kind, formerNames = [] }) =>
    [name, ...formerNames].map((each) => ({ name: each, kind, first: formerNames[0] })),
  );
  for (const { name, kind, first } of named) {
    const spelling = `${kind} ${spell(tokenize(name))}`;
    const match = { id: first ? toId(first) : (names.get(spelling)?.id ?? toId(name)), length: 0, plural: false };
    names.set(spelling, match);
    if (kind === "unit-type")
      names.set(`${spelling}${/[os]$/.test(spelling) ? "es" : "s"}`, { ...match, plural: true });
  }
  return names;
}

let builtIn: Names | undefined;

/** The names of the built-in rulebook, and those of these rules. */
export function namesOf(rules: readonly NamedRule[] = []): Names {
  builtIn ??= add(new Map(), BUILT_IN_NAMES);
  return rules.length === 0 ? builtIn : add(new Map(builtIn), rules);
}

export function isBuiltIn(name: string, kind: RuleKind): boolean {
  return namesOf().has(`${kind} ${spell(tokenize(name))}`);
}

/** The longest name of a kind that starts at a token. */
export function nameAt(names: Names, kind: RuleKind, tokens: readonly Token[], at: number): NameMatch | undefined {
  let found: NameMatch | undefined;
  let spelling: string = kind;
  for (const [index, { word, value }] of tokens.slice(at, at + MOST_WORDS).entries()) {
    spelling += word === "'s" ? "s" : ` ${value ?? word}`;
    const match = names.get(spelling);
    // "Shooter's" is no plural.
    if (match && !(match.plural && word === "'s")) found = { ...match, length: index + 1 };
  }
  return found;
}
