import type { Card, Circumstances } from "coffin-canyon";
import type { OpenRulings } from "../example/script.ts";

/** A model as typed. `card` is there while the text stands for a roster's unit, which holds more than notation can. */
export interface Entry {
  readonly text: string;
  readonly card?: Card | undefined;
}

export interface Question {
  readonly attacker: Entry;
  readonly target: Entry;
  readonly ranged: boolean;
  readonly cover: boolean;
  readonly attacks: number;
  /** The further attackers, as typed. */
  readonly also: readonly string[];
  readonly charge: boolean;
  readonly use: readonly string[];
  readonly given: Circumstances;
  readonly rulings: Readonly<Record<string, string>>;
}

export const FIRST_QUESTION: Question = {
  attacker: { text: "Q4 Brutal Blow" },
  target: { text: "Q4 D1" },
  ranged: false,
  cover: false,
  attacks: 1,
  also: [],
  charge: false,
  use: [],
  given: {},
  rulings: {},
};

export const LONGEST_CARD = 300;
export const MOST_OTHERS = 5;
const MOST_SWITCHES = 40;
const VERSION = 1;

export function toAddress(question: Question): string {
  const { attacker, target, ranged, cover, attacks, also, charge, use, given, rulings } = question;
  const parameters = new URLSearchParams({ v: String(VERSION), attacker: attacker.text, target: target.text });
  if (ranged) parameters.set("ranged", "1");
  if (cover) parameters.set("cover", "1");
  if (attacks !== 1 && Number.isSafeInteger(attacks) && attacks > 0) parameters.set("attacks", String(attacks));
  if (charge) parameters.set("charge", "1");
  for (const card of also) parameters.append("also", card);
  for (const name of use) parameters.append("use", name);
  for (const [id, value] of Object.entries(given)) parameters.append("given", value === true ? id : `${id}_${value}`);
  for (const [id, option] of Object.entries(rulings)) parameters.set(id, option);
  return `?${parameters}`;
}

/** The question that an address holds, null if it holds none, or else what to tell the reader. */
export function fromAddress(search: string, openRulings: OpenRulings): Question | string | null {
  const parameters = new URLSearchParams(search);
  const [version, attacker, target, ranged, cover, attacks] = [
    "v",
    "attacker",
    "target",
    "ranged",
    "cover",
    "attacks",
  ].map((name) => parameters.get(name));
  if (version == null && attacker == null && target == null) return null;
  if (Number(version) > VERSION) return "This link was made by a newer version of the site, so it was not opened.";
  const rulings = [...parameters].filter(([id]) => Object.hasOwn(openRulings, id));
  const [also = [], use = [], typed = []] = ["also", "use", "given"].map((name) => parameters.getAll(name));
  const given = typed.map((entry) => /^([a-z\d-]+)(?:_(\d+(?:\.\d+)?))?$/.exec(entry) ?? []);
  const charge = parameters.get("charge");
  const isSound =
    also.length <= MOST_OTHERS &&
    use.length + given.length <= MOST_SWITCHES &&
    [...also, ...use, ...typed].every(({ length }) => length <= LONGEST_CARD) &&
    given.every(([, id]) => id) &&
    (version ?? String(VERSION)) === String(VERSION) &&
    [ranged, cover, charge].every((flag) => /^[01]?$/.test(flag ?? "")) &&
    /^\d+$/.test(attacks ?? "1") &&
    rulings.every(([id, option]) => openRulings[id]?.includes(option));
  if (!isSound || attacker == null || target == null || Math.max(attacker.length, target.length) > LONGEST_CARD)
    return "This link is damaged, so it was not opened.";
  return {
    attacker: { text: attacker },
    target: { text: target },
    ranged: ranged === "1",
    cover: cover === "1",
    attacks: Number(attacks ?? 1),
    also,
    charge: charge === "1",
    use,
    given: Object.fromEntries(given.map(([, id, number]) => [id, number === undefined || Number(number)])),
    rulings: Object.fromEntries(rulings),
  };
}
