import { chokingModifier } from "../board/penalties.ts";
import { standsIn } from "../board/space.ts";
import { watchers } from "../dispatch/holdings.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { bindings, firstAnswer, isHeeded, isImmune, notify } from "../dispatch/kit.ts";
import { sum, tally } from "../dispatch/sums.ts";
import { offer } from "../play/choices.ts";
import { type Citation, counted, type Line, type RollPurpose, signed } from "../play/events.ts";
import type { Binding, Bound, Reroll } from "../play/hooks.ts";
import { announce, DIE_SIDES, type FacesRead, type Play, throwDice } from "../play/play.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { NO_EFFECTS, takeEffects, takeTriggered, takeUp, useUpTaken } from "../state/effects.ts";
import { activationOf, type Effect, inSight, type Model } from "../state/state.ts";
import { NONE } from "../state/uniform.ts";

export function newRoll(model: Model, purpose: RollPurpose, { rule }: Citation, attack: Attack | null = null): Roll {
  return { model, purpose, attack, rule, faces: [], rerolled: NONE, successes: 0 };
}

export function hasSix({ faces }: Roll): boolean {
  return faces.includes(DIE_SIDES);
}

export function isAll({ faces }: Roll, face: number): boolean {
  for (const shown of faces) if (shown !== face) return false;
  return faces.length > 0;
}

export function passes(roll: Roll): boolean {
  return roll.successes > 0;
}

const CITE = {
  pool: { rule: "the-quality-die-pool" },
  shaken: { rule: "shaken" },
  panicked: { rule: "panicked" },
  choking: { rule: "choking", ruling: "choking" },
  sacred: { rule: "sacred", ruling: "sacred" },
  carrying: { rule: "carrying-objectives" },
  empty: { rule: "modifiers", ruling: "empty-pool" },
} as const satisfies Record<string, Citation>;

function sumEffects(play: Play, lines: Line[] | null, effects: readonly Effect[]): number {
  let total = 0;
  for (const effect of effects) {
    total += tally(lines, effect, lines ? (effect.label ?? play.rules.nameOf(effect.rule)) : "", effect.amount);
  }
  return total;
}

/** Thyrburn's extra dice go to one Action of the player's choosing. */
function offerChosenDice(play: Play, model: Model, action: NonNullable<Play["action"]>): void {
  for (const effect of model.effects) {
    if (effect.kind !== "chosen-dice") continue;
    const prompt = `Add ${signed(effect.amount)} dice from ${play.rules.nameOf(effect.rule)} to this Action?`;
    if (offer(play, model, effect, prompt))
      action.effects = [...action.effects, ...takeEffects(model, (held) => held === effect)];
  }
}

/** Lists the bonuses that this attack leaves waiting, because they are for the other kind. */
function explainWaiting(play: Play, lines: Line[], model: Model): void {
  for (const effect of model.effects) {
    if (effect.on !== "melee" && effect.on !== "ranged") continue;
    const name = effect.label ?? play.rules.nameOf(effect.rule);
    tally(lines, effect, name, `${name} waits for the next ${effect.on} attack`);
  }
}

function poolSize(play: Play, roll: Roll, waiting: readonly Effect[], lines: Line[] | null): number {
  const { model, purpose, attack } = roll;
  const { numbers, rulings } = play.rules;
  let dice = tally(lines, CITE.pool, "Quality", model.quality);
  if (model.morale === "shaken") dice += tally(lines, CITE.shaken, "Shaken", numbers.shaken.dice);
  if (model.morale === "panicked") dice += tally(lines, CITE.panicked, "Panicked", numbers.panicked.dice);
  const isOfAction = purpose === "action" || (attack !== null && !attack.reaction);
  if (isOfAction) {
    dice += tally(lines, CITE.choking, "Choking terrain", chokingModifier(play, model));
    if (play.action?.model === model) {
      offerChosenDice(play, model, play.action);
      dice += sumEffects(play, lines, play.action.effects);
    }
  }
  if (model.card.flags.includes("sacred-bond") && standsIn(play, model, "sacred")) {
    dice += tally(lines, CITE.sacred, "Sacred terrain", numbers.sacred.dice);
  }
  for (const { heldBy, name, rules } of play.state.objectives) {
    if (heldBy !== model.id || ((rules.carrierDice ?? 0) < 0 && firstAnswer(play, model, HOOK["ignore-load"], model)))
      continue;
    dice += tally(lines, CITE.carrying, name, rules.carrierDice);
  }
  dice += sumEffects(play, lines, waiting);
  if (lines && attack) explainWaiting(play, lines, model);
  if (model.effects.length > 0) {
    dice += sumEffects(play, lines, takeTriggered(model, "roll"));
    dice += sumEffects(
      play,
      lines,
      model.effects.filter(({ on }) => on === "always"),
    );
  }
  dice += sum(play, lines, model, HOOK.dice, roll);
  const least = rulings["empty-pool"] === "fail" ? 0 : 1;
  return dice < least ? dice + tally(lines, CITE.empty, "to make the smallest pool", least - dice) : dice;
}

function countSuccesses(play: Play, roll: Roll): void {
  roll.successes = 0;
  for (const face of roll.faces) if (face >= play.rules.numbers.success.face) roll.successes++;
}

/** The places of the dice that a re-roll would pick up. No die is rolled again twice. */
export function diceToReroll(play: Play, { faces, rerolled }: Roll, which: Exclude<Reroll, false>): number[] {
  const faceAt = (index: number): number => faces[index] ?? 0;
  const below = which === "all" ? Number.POSITIVE_INFINITY : which === "ones" ? 2 : play.rules.numbers.success.face;
  const chosen: number[] = [];
  for (let index = 0; index < faces.length; index++)
    if (faceAt(index) < below && !rerolled.includes(index)) chosen.push(index);
  return typeof which === "number" ? chosen.sort((a, b) => faceAt(a) - faceAt(b)).slice(0, which) : chosen;
}

function readsFaces({ binding }: Pick<Bound, "binding">): boolean {
  return binding.readsFaces === true;
}

/** A plain Quality roll is read for its Successes, unless some rule that bears on it looks closer. */
function readingOf(play: Play, model: Model): FacesRead {
  if (isHeeded(play, model, HOOK.discard)) return "faces";
  return bindings(play, model, HOOK.reroll).some(readsFaces) || watchers(play, HOOK.reroll).some(readsFaces)
    ? "faces"
    : "successes";
}

function reroll(play: Play, roll: Roll, which: Reroll, cite: Citation): void {
  if (!which) return;
  const chosen = diceToReroll(play, roll, which);
  if (chosen.length === 0) return;
  const { faces, model } = roll;
  const what = play.log && `throws ${faces.join(", ")} and re-rolls ${chosen.map((index) => faces[index]).join(", ")}`;
  announce(play, cite, model, what ?? "");
  const again = throwDice(play, chosen.length, DIE_SIDES, cite, model, [], readingOf(play, model));
  const shown = faces.slice();
  for (const [place, index] of chosen.entries()) shown[index] = again[place] ?? (faces[index] as number);
  roll.faces = shown;
  roll.rerolled = [...roll.rerolled, ...chosen];
  countSuccesses(play, roll);
}

function rerollAndDiscard(play: Play, roll: Roll): void {
  const { model } = roll;
  let lent: readonly Binding[] = NONE;
  for (const { run, rule, model: holder, binding } of watchers(play, HOOK.reroll)) {
    const mayLend =
      inSight(holder) && !lent.includes(binding) && (holder === model || !isImmune(play, model, rule.rule));
    const which = mayLend && run(roll, rule, play, holder, model);
    if (which) lent = [...lent, binding];
    reroll(play, roll, which, rule);
  }
  for (const { run, rule } of bindings(play, model, HOOK.reroll)) {
    if (roll.rerolled.length < roll.faces.length) reroll(play, roll, run(roll, rule, play, model, model), rule);
  }
  const discard = firstAnswer(play, model, HOOK.discard, roll);
  if (!discard || roll.faces.length === 0) return;
  const face = discard.answer === "highest" ? Math.max(...roll.faces) : Math.min(...roll.faces);
  roll.faces = roll.faces.toSpliced(roll.faces.indexOf(face), 1);
  announce(play, discard.rule, model, `discards a ${face}`);
  countSuccesses(play, roll);
}

/** Builds the pool, throws it, and takes re-rolls. `waiting` holds the dice effects that this roll has used up. */
export function rollQuality(
  play: Play,
  model: Model,
  purpose: RollPurpose,
  cite: Citation,
  waiting: readonly Effect[] = NO_EFFECTS,
  attack: Attack | null = null,
): Roll {
  const roll = newRoll(model, purpose, cite, attack);
  takeUp(model, "roll");
  const pool: Line[] | null = play.log && [];
  const dice = poolSize(play, roll, waiting, pool);
  const thrown = dice > 0 ? throwDice(play, dice, DIE_SIDES, cite, model, pool, readingOf(play, model)) : [];
  roll.faces = thrown;
  countSuccesses(play, roll);
  if (isHeeded(play, model, HOOK.reroll) || isHeeded(play, model, HOOK.discard)) rerollAndDiscard(play, roll);
  useUpTaken(model, "roll");
  play.log?.add(
    { type: "roll", purpose, pool: pool ?? [], thrown, faces: roll.faces, successes: roll.successes },
    cite,
    model,
    `${model.name} rolls ${roll.faces.join(", ") || "no dice"} ${attack ? "to attack" : `for ${play.rules.nameOf(cite.rule)}`}: ${counted(roll.successes, "Success", "Successes")}.`,
  );
  if (roll.faces.includes(1) && isHeeded(play, model, HOOK["rolls-one"])) tellOfOnes(play, roll);
  return roll;
}

/** An attack is finished first, since what a 1 sets off may move the attacker. */
function tellOfOnes(play: Play, { model, faces, attack }: Roll): void {
  const tell = (): void => {
    for (const face of faces)
      if (face === 1 && activationOf(play.state, model)) notify(play, model, HOOK["rolls-one"], model);
  };
  if (attack) attack.afterwards.push(tell);
  else tell();
}
