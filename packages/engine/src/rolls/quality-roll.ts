import { chokingModifier } from "../board/penalties.ts";
import { standsIn } from "../board/space.ts";
import { bindings, firstAnswer, sumAuras, sumOwn, tally, watchers } from "../dispatch/kit.ts";
import { offer } from "../play/choices.ts";
import { type Citation, counted, type Line, type RollPurpose, signed } from "../play/events.ts";
import type { Reroll } from "../play/hooks.ts";
import { announce, DIE_SIDES, type Play, throwDice } from "../play/play.ts";
import type { Attack, Roll } from "../play/subjects.ts";
import { NO_EFFECTS, takeEffects, takeTriggered } from "../state/effects.ts";
import { type Effect, inSight, type Model } from "../state/state.ts";

export function hasSix({ faces }: Roll): boolean {
  return faces.includes(DIE_SIDES);
}

export function isAll({ faces }: Roll, face: number): boolean {
  for (const shown of faces) if (shown !== face) return false;
  return faces.length > 0;
}

export function passes(_play: Play, roll: Roll): boolean {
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
    if (heldBy === model.id) dice += tally(lines, CITE.carrying, name, rules.carrierDice);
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
  dice += sumOwn(play, lines, model, "dice", roll) + sumAuras(play, lines, model, "auraDice", roll);
  const least = rulings["empty-pool"] === "fail" ? 0 : 1;
  return dice < least ? dice + tally(lines, CITE.empty, "the smallest pool", least - dice) : dice;
}

function countSuccesses(play: Play, roll: Roll): void {
  roll.successes = 0;
  for (const face of roll.faces) if (face >= play.rules.numbers.success.face) roll.successes++;
}

/** Rolls some dice again, leaving out those that already were. */
function reroll(play: Play, roll: Roll, which: Reroll, cite: Citation, rerolled: number[]): void {
  if (!which) return;
  const { faces } = roll;
  const faceAt = (index: number): number => faces[index] ?? 0;
  let chosen = faces.map((_, index) => index).filter((index) => !rerolled.includes(index));
  if (which !== "all") chosen = chosen.filter((index) => faceAt(index) < play.rules.numbers.success.face);
  if (typeof which === "number") chosen = chosen.sort((a, b) => faceAt(a) - faceAt(b)).slice(0, which);
  if (chosen.length === 0) return;
  announce(play, cite, roll.model, `throws ${faces.join(", ")} and re-rolls ${chosen.map(faceAt).join(", ")}`);
  const again = throwDice(play, chosen.length, DIE_SIDES, cite, roll.model, []);
  roll.faces = faces.map((face, index) => again[chosen.indexOf(index)] ?? face);
  rerolled.push(...chosen);
  countSuccesses(play, roll);
}

function rerollAndDiscard(play: Play, roll: Roll): void {
  const { model } = roll;
  const rerolled: number[] = [];
  const lent: string[] = [];
  for (const { run, rule, model: holder } of watchers(play, "auraReroll")) {
    const which = inSight(holder) && !lent.includes(rule.rule) && run(roll, rule, play, holder);
    if (which) lent.push(rule.rule);
    reroll(play, roll, which, rule, rerolled);
  }
  for (const { run, rule } of bindings(play, model, "reroll")) {
    if (rerolled.length < roll.faces.length) reroll(play, roll, run(roll, rule, play, model), rule, rerolled);
  }
  const discard = firstAnswer(play, model, "discard", roll);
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
  const roll: Roll = { model, purpose, attack, faces: [], successes: 0 };
  const pool: Line[] | null = play.log && [];
  const dice = poolSize(play, roll, waiting, pool);
  const thrown = dice > 0 ? throwDice(play, dice, DIE_SIDES, cite, model, pool) : [];
  roll.faces = thrown;
  countSuccesses(play, roll);
  rerollAndDiscard(play, roll);
  play.log?.add(
    { type: "roll", purpose, pool: pool ?? [], thrown, faces: roll.faces, successes: roll.successes },
    cite,
    model,
    `${model.name} rolls ${roll.faces.join(", ") || "no dice"} for ${play.rules.nameOf(cite.rule)}: ${counted(roll.successes, "Success", "Successes")}.`,
  );
  return roll;
}
