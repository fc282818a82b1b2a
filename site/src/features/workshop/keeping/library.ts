import type { Draft, ExampleScript } from "coffin-canyon/workshop";

/** A draft, with the example that is being made for it. */
export interface KeptDraft extends Draft {
  readonly making?: ExampleScript | undefined;
}

/** A set's drafts as they once were. */
export interface Version {
  readonly id: string;
  readonly label: string;
  /** When it was kept, as an ISO date and time. */
  readonly at: string;
  readonly drafts: readonly KeptDraft[];
}

/** One set of house rules. */
export interface RuleSet {
  readonly id: string;
  readonly name: string;
  readonly drafts: readonly KeptDraft[];
  readonly versions: readonly Version[];
}

export type Library = readonly RuleSet[];

export const LONGEST_NAME = 60;
const KINDS = [undefined, "ability", "trait", "unit-type", "canyon-state", "game-mode", "section"];

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export function newSet(name = "My house rules", drafts: readonly Draft[] = []): RuleSet {
  return { id: newId(), name, drafts, versions: [] };
}

export function withVersion(set: RuleSet, label: string, drafts = set.drafts): RuleSet {
  return { ...set, versions: [...set.versions, { id: newId(), label, at: new Date().toISOString(), drafts }] };
}

/** A list with an item in the place of the one with its id, or else at the end. */
export function put<Item extends { readonly id: string }>(list: readonly Item[], item: Item): Item[] {
  return list.some(({ id }) => id === item.id)
    ? list.map((each) => (each.id === item.id ? item : each))
    : [...list, item];
}

export function isDrafts(value: unknown): value is Draft[] {
  const isDraft = (each: Draft | null): boolean =>
    typeof each?.id === "string" && typeof each.markdown === "string" && KINDS.includes(each.kind);
  return Array.isArray(value) && value.every(isDraft) && new Set(value.map(({ id }) => id)).size === value.length;
}

export function parseLibrary(data: unknown): Library {
  const isSet = ({ id, name, drafts, versions }: RuleSet): boolean =>
    typeof id === "string" && typeof name === "string" && isDrafts(drafts) && versions.every((v) => isDrafts(v.drafts));
  if (Array.isArray(data) && data.every(isSet)) return data;
  throw new Error("It does not hold house rules.");
}

/** Takes each item from the side that changed it. An edit wins over a removal. */
function mergeLists<Item extends { readonly id: string }>(
  [base, mine, theirs]: readonly [readonly Item[], readonly Item[], readonly Item[]],
  settle: (base: Item | undefined, mine: Item, theirs: Item) => Item,
): Item[] {
  const ids = new Set([...theirs, ...mine].map(({ id }) => id));
  return [...ids].flatMap((id) => {
    const [was, own, other] = [base, mine, theirs].map((list) => list.find((item) => item.id === id));
    if (isSame(own, was)) return other ?? [];
    if (isSame(other, was) || isSame(other, own)) return own ?? [];
    return own && other ? settle(was, own, other) : (own ?? other ?? []);
  });
}

function mergeSets(base: RuleSet | undefined, mine: RuleSet, theirs: RuleSet): RuleSet {
  let hasClash = false;
  const merged = {
    id: mine.id,
    name: mine.name === base?.name ? theirs.name : mine.name,
    drafts: mergeLists([base?.drafts ?? [], mine.drafts, theirs.drafts], (_, own) => {
      hasClash = true;
      return own;
    }),
    versions: mergeLists([base?.versions ?? [], mine.versions, theirs.versions], (_, own) => own),
  };
  return hasClash ? withVersion(merged, "As another tab had it", theirs.drafts) : merged;
}

/** Joins what two tabs have made of one library. Where both changed a rule, the other's is kept as a version. */
export function mergeLibraries(base: Library, mine: Library, theirs: Library): Library {
  return isSame(base, theirs) ? mine : mergeLists([base, mine, theirs], mergeSets);
}
