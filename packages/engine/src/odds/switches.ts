import { InputError } from "@coffin-canyon/rulebook/core";
import type { Card } from "../cards/card.ts";
import { kitOf } from "../dispatch/holdings.ts";
import { DECLINE } from "../play/choices.ts";
import type { Held } from "../play/hooks.ts";
import { compiled } from "../rules/bind.ts";
import type { CompiledRules } from "../rules/types.ts";
import { byId, type Model } from "../state/state.ts";
import { checkCounts } from "./attack-odds.ts";
import { type Candidate, CHARGE, candidatesOf, circumstance, type Party } from "./candidates.ts";
import { type AttackOddsOptions, type Duel, idlePlay } from "./duel.ts";
import { readCard, rulesOf } from "./scene.ts";
import { capital, circumstanceLabel, momentsOf, titleOf, useLabel } from "./switch-words.ts";
import { type Sighting, Trials, withSwitches } from "./trials.ts";
import { readUse, SIXES } from "./uses.ts";

/** A condition or an option that two cards make possible. */
export interface OddsSwitch {
  /** The option of {@link attackOdds} that sets it: `charge`, an entry of `use`, or a key of `given`. */
  readonly option: "charge" | "use" | "given";
  /** That entry or key. */
  readonly id: string;
  readonly label: string;
  /** Whether it takes a number, or is on or off. */
  readonly takes: "number" | "boolean";
  /** How it is set. A number that is not set is `false`. */
  readonly value: boolean | number;
  /** The names of the rules on the cards that ask about it. Empty for one that bears on any attack. */
  readonly rules: readonly string[];
}

/** A rule on a card that, in whole or in part, is not in force. */
export interface IdleRule {
  readonly holder: "attacker" | "target";
  readonly name: string;
  /** Why, in a sentence that follows the name and a colon. */
  readonly reason: string;
  /** The ids of the switches that would bring it in. */
  readonly needs: readonly string[];
}

/** What could be otherwise in an attack, and what on the cards does nothing as it stands. */
export interface AttackSwitches {
  readonly switches: readonly OddsSwitch[];
  readonly notInForce: readonly IdleRule[];
}

/** Something printed on a card: a rule that is played, or a flag. */
interface Printed {
  readonly id: string;
  readonly name: string;
  readonly party: Party;
  readonly side: string;
  readonly held: Held | undefined;
}

interface Inquiry {
  readonly options: AttackOddsOptions;
  readonly rules: CompiledRules;
  readonly duel: Duel;
  readonly trials: Trials;
  readonly printed: readonly Printed[];
}

/** A longer run shows nothing of a switch that this one does not, and costs far more. */
const PROBING_ATTACKS = 2;
const NO_BEARING = "It changes nothing in these odds.";

function printedOn(models: readonly Model[], party: Party, { state }: Duel, rules: CompiledRules): Printed[] {
  const found = new Map<string, Printed>();
  for (const model of models) {
    const { card, side } = model;
    const kit = kitOf(idlePlay(state, rules), model);
    for (const id of [...card.abilities.map((ability) => ability.id), ...card.types]) {
      const held = kit.held.find(({ rule }) => rule.rule === id);
      if (held) found.set(id, { id, name: held.rule.name, party, side, held });
    }
    for (const id of card.flags) found.set(id, { id, name: titleOf(id), party, side, held: undefined });
  }
  return [...found.values()];
}

function useOf({ id, name, party }: Printed, { printed }: Inquiry): Candidate {
  const isShared = party === "target" && printed.some((other) => other.id === id && other.party !== party);
  return { option: "use", id: isShared ? `target:${name}` : name, value: true };
}

function suits({ id }: Candidate, ranged: boolean | undefined): boolean {
  return ranged ? id !== "charge" && id !== "first-melee" : id !== "distance";
}

/** A description says what it asks about. Code does not, so each usual circumstance is tried on it. */
function askedBy(rule: Printed, options: AttackOddsOptions, inquiry: Inquiry): Candidate[] {
  const { duel, trials, rules } = inquiry;
  const { id, side, party, held } = rule;
  const use = useOf(rule, inquiry);
  if (held?.definition.description) {
    const cards = { attacker: (duel.attackers[0] as Model).card, target: duel.target.card };
    const { grants = [], lends = [] } = held.definition;
    const lent = [...grants, ...lends].flatMap((given) => rules.coded.get(given.id) ?? []);
    return [
      ...candidatesOf(held, party, cards, use),
      ...lent.flatMap((other) => candidatesOf(other, party, cards, { ...use, id: other.rule.name })),
    ].filter((one) => suits(one, options.ranged));
  }
  const usual = [CHARGE, ...["first-melee", `${party}-revealed`, `${party}-in-sacred`].map((one) => circumstance(one))];
  const bare = { ...options, charge: false, use: [], given: {} };
  const isInForce = trials.tells(id, side, bare);
  return [...(held ? [use] : []), ...usual].filter((one) => {
    const set = withSwitches(bare, [one]);
    if (!suits(one, options.ranged)) return false;
    return one === use ? trials.differ(bare, set) : trials.tells(id, side, set) !== isInForce;
  });
}

/** The switches, one or all together, that make the rule count. */
function keysTo(
  { id, side }: Printed,
  asked: readonly Candidate[],
  options: AttackOddsOptions,
  trials: Trials,
): Candidate[] {
  const alone = asked.filter((one) => trials.tells(id, side, withSwitches(options, [one])));
  const wanted = asked.filter(({ isAgainst }) => !isAgainst);
  if (alone.length > 0 || wanted.length < 2) return alone.slice(0, 1);
  return trials.tells(id, side, withSwitches(options, wanted)) ? wanted : [];
}

function settingOf({ option, id }: Candidate, { options, duel, rules }: Inquiry): boolean | number {
  if (option === "charge") return options.charge === true;
  if (option === "given") return options.given?.[id] ?? false;
  const wanted = readUse(id, idlePlay(duel.state, rules), duel.attackers, duel.target);
  return duel.uses.some((use) => use.rule === wanted.rule && use.side === wanted.side && use.option === wanted.option);
}

/** Gathers switches, each once, with the rules that ask about it. */
class Switchboard {
  readonly found = new Map<string, OddsSwitch>();
  readonly #inquiry: Inquiry;

  constructor(inquiry: Inquiry) {
    this.#inquiry = inquiry;
  }

  add(candidate: Candidate, rule?: Printed, words?: string): OddsSwitch {
    const { option, id, value } = candidate;
    const known = this.found.get(id);
    const isOwn = rule?.held && useOf(rule, this.#inquiry).id === id;
    const label =
      words ??
      (option !== "use"
        ? circumstanceLabel(id, this.#inquiry.rules)
        : isOwn
          ? useLabel(rule.held, rule.party)
          : `${capital(rule?.party ?? "attacker")} uses ${id}`);
    const made: OddsSwitch = {
      ...{ option, id, label: known?.label ?? label, takes: value === true ? "boolean" : "number" },
      value: settingOf(candidate, this.#inquiry),
      rules: [...new Set([...(known?.rules ?? []), ...(rule ? [rule.name] : [])])],
    };
    this.found.set(id, made);
    return made;
  }
}

/** Offers the rule's switches, and returns why it is not in force, if it is not. */
function examine(rule: Printed, board: Switchboard, { reasons }: Sighting, inquiry: Inquiry): IdleRule[] {
  const { options, trials } = inquiry;
  const { id, side, name, party: holder, held } = rule;
  const brief = { ...options, attacks: Math.min(options.attacks ?? 1, PROBING_ATTACKS) };
  const idle = (reason: string, needs: readonly string[] = []): IdleRule[] => [{ holder, name, reason, needs }];
  const asked = askedBy(rule, brief, inquiry);
  const isInForce = trials.tells(id, side, brief) || trials.tells(id, side, options);
  const keys = isInForce ? [] : keysTo(rule, asked, brief, trials);
  const worksIn = (other: AttackOddsOptions): boolean =>
    trials.tells(id, side, other) || keysTo(rule, askedBy(rule, other, inquiry), other, trials).length > 0;
  const isStuck = !isInForce && keys.length === 0 && !asked.some((one) => settingOf(one, inquiry) !== false);
  if (!isInForce && keys.length === 0) {
    const flipped = { ...brief, ranged: !options.ranged };
    if (worksIn(flipped)) return idle(`It needs a ${options.ranged ? "melee" : "ranged"} attack.`);
    if (isStuck && worksIn({ ...brief, ranged: true, cover: true }))
      return idle("It needs a shot at a target in Cover.");
  }
  for (const one of asked) board.add(one, rule);
  const [before, after] = held ? [momentsOf(held, "before"), momentsOf(held, "after")] : [];
  const later = after ? idle(`What it does ${after} is not counted.`) : [];
  if (keys.length > 0) {
    const needed = [...new Map(keys.map((one) => [one.id, one])).values()];
    const words = needed.map((one) => `“${board.add(one, rule).label}”${one.value === true ? "" : ` at ${one.value}`}`);
    return [
      ...idle(
        `It needs ${words.join(" and ")}.`,
        needed.map((one) => one.id),
      ),
      ...later,
    ];
  }
  if (!isInForce) return after ? later : idle(reasons.has(id) ? capital(reasons.get(id) ?? "") : NO_BEARING);
  const off = asked.filter((one) => settingOf(one, inquiry) === false);
  const use = off.find(({ option }) => option === "use");
  const isPassedOver = before && use && trials.differ(brief, withSwitches(brief, [use]));
  return [
    ...(isPassedOver ? idle(`What it does ${before} is not counted.`, [use.id]) : []),
    ...(off.some((one) => one.id === "distance") ? idle("The two are taken to be very far apart.", ["distance"]) : []),
    ...later,
  ];
}

/** The further answers to each choice that comes up, where they change the odds. */
function addAnswers(board: Switchboard, { choices }: Sighting, inquiry: Inquiry): void {
  const { options, trials, duel, printed, rules } = inquiry;
  const brief = { ...options, attacks: Math.min(options.attacks ?? 1, PROBING_ATTACKS) };
  for (const choice of choices) {
    const side = byId(duel.state.models, choice.model)?.side;
    const rule = printed.find((one) => one.id === choice.rule && one.side === side);
    if (!rule) continue;
    const use = useOf(rule, inquiry);
    const others = { ...brief, use: (options.use ?? []).filter((typed) => !typed.startsWith(use.id)) };
    for (const { id, label } of choice.options.filter((option) => option.id !== DECLINE.id).slice(1)) {
      const answer = { ...use, id: `${use.id}/${id}` };
      if (trials.differ(others, withSwitches(others, [answer]))) board.add(answer, rule, `${rule.name}: ${label}`);
    }
  }
  if (duel.attackers.some(({ card }) => card.criticals?.length))
    board.add(
      { option: "use", id: rules.nameOf(SIXES), value: true },
      undefined,
      "A Critical ability, for Natural Six",
    );
  if (brief.attacks > 1)
    board.add(
      { option: "use", id: "Lucky Break/Deadeye", value: true },
      undefined,
      "A Lucky Break's die, for Natural Six",
    );
}

/**
 * A switch for each condition or option that the cards make possible, found from their effects, and each rule on them
 * that is not in force. It takes the arguments of {@link attackOdds}, for cards and not for a game.
 *
 * @throws {@link InputError} for a faulty card or option.
 * @example
 * ```ts
 * import { attackSwitches } from "coffin-canyon";
 *
 * const { switches, notInForce } = attackSwitches("Q3 R12 Aim, Backstab", "Q3 Shield Wall", { ranged: true });
 * for (const { label } of switches) console.log(label);
 * for (const { name, reason } of notInForce) console.log(`${name}: ${reason}`);
 * ```
 */
export function attackSwitches(
  attacker: Card | string,
  target: Card | string,
  options: AttackOddsOptions = {},
): AttackSwitches {
  if (options.game) throw new InputError("bad-option", "Switches are for cards. In a game the position counts.");
  checkCounts(options);
  const rules = rulesOf(options, compiled);
  const cards = [attacker, ...(options.also ?? [])].map((card) => readCard(card, rules));
  const trials = new Trials(cards, readCard(target, rules), rules);
  const duel = trials.duel(options);
  const printed = [
    ...printedOn(duel.attackers, "attacker", duel, rules),
    ...printedOn([duel.target], "target", duel, rules),
  ];
  const inquiry = { options, rules, duel, trials, printed };
  const board = new Switchboard(inquiry);
  const sighting = trials.watch(options);
  const notInForce = printed.flatMap((rule) => examine(rule, board, sighting, inquiry));
  addAnswers(board, sighting, inquiry);
  const always = [
    ...["attacker-wounds", "target-wounds"].map((id) => circumstance(id, 1)),
    ...["attacker-shaken", "attacker-panicked"].map((id) => circumstance(id)),
    ...(options.ranged ? [circumstance("attacker-enemies", 1)] : []),
    ...(options.ranged && options.cover ? [circumstance("target-exposed")] : []),
  ];
  // Whatever is set stays on show, so that it can be unset.
  const set = [
    ...(options.charge ? [CHARGE] : []),
    ...Object.entries(options.given ?? {}).flatMap(([id, value]) => (value === false ? [] : [circumstance(id, value)])),
  ];
  for (const one of [...always, ...set]) if (!board.found.has(one.id)) board.add(one);
  for (const [index, id] of (options.use ?? []).entries()) {
    const use = duel.uses[index];
    const rule = printed.find((one) => one.id === use?.rule && one.side === use.side);
    const own = rule && !use?.option ? useOf(rule, inquiry) : { option: "use" as const, id, value: true as const };
    if (![...board.found.keys()].some((known) => known.toLowerCase() === own.id.toLowerCase())) board.add(own, rule);
  }
  return { switches: [...board.found.values()], notInForce };
}
