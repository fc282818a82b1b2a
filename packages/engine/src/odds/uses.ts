import { type Clause, didYouMean, InputError, type TriggeredClause, toId } from "@coffin-canyon/rulebook/core";
import { kitOf } from "../dispatch/holdings.ts";
import { perform } from "../effects/deeds.ts";
import { sceneOf } from "../effects/scene.ts";
import { type Chooser, DECLINE } from "../play/choices.ts";
import type { Held } from "../play/hooks.ts";
import { asOneAction, type Play } from "../play/play.ts";
import type { AttackKind } from "../play/subjects.ts";
import { LUCKY_BREAK, LUCKY_BREAK_OPTIONS } from "../rolls/lucky-break.ts";
import { inPlay, type Model } from "../state/state.ts";

/** An optional effect that one side takes. */
export interface Use {
  readonly rule: string;
  readonly side: string;
  readonly option: string | undefined;
}

/** The moments before an attack that bare cards pass over, unless the rule is used. */
export const OPENINGS: readonly string[] = ["game-start", "round-start", "activation-start", "engaged"];
const IN_THE_ATTACK = /^(always|action|attacks|charges|targeted)$/;
export const SIXES = "choosing-six-based-effects";

/** Reads `Aim`, `Lucky Break/Deadeye` or `target:Hero`. A bare name is the attackers' if one of them has it. */
export function readUse(typed: string, play: Play, attackers: readonly Model[], target: Model): Use {
  const [, whose, name = "", part] = /^\s*(?:(attacker|target)\s*:)?([^/]*)(?:\/(.*))?$/is.exec(typed) ?? [];
  const rule = toId(name.replace(/\(.*\)/, ""));
  const option = part ? toId(part) : undefined;
  const models = !whose ? [...attackers, target] : toId(whose) === "target" ? [target] : attackers;
  const rulesOf = (model: Model): string[] => [
    ...kitOf(play, model).held.flatMap((held) => (play.rules.coded.has(held.rule.rule) ? [held.rule.rule] : [])),
    ...(model.card.criticals?.length ? [SIXES] : []),
    LUCKY_BREAK.rule,
  ];
  const holder = models.find((model) => rulesOf(model).includes(rule));
  if (!holder) {
    const hint = didYouMean(
      name,
      models.flatMap(rulesOf).map((id) => play.rules.nameOf(id)),
    );
    throw new InputError("unknown-name", `No card here has "${name.trim()}" among the rules that are played.${hint}`);
  }
  if (rule === LUCKY_BREAK.rule && !LUCKY_BREAK_OPTIONS.some(({ id }) => id === option))
    throw new InputError("unknown-name", "Name one of a Lucky Break's options, as in Lucky Break/Deadeye.");
  return { rule, side: holder.side, option };
}

/** Takes each of these effects whenever it is offered, and leaves every other choice to `otherwise`. */
export function taking(uses: readonly Use[], sideOf: (model?: string) => unknown, otherwise: Chooser): Chooser {
  return (choice) => {
    const { kind, rule, model, options } = choice;
    for (const use of kind === "pick" ? uses : []) {
      const isCritical = use.rule === SIXES && rule === LUCKY_BREAK.rule;
      if ((use.rule !== rule && !isCritical) || use.side !== sideOf(model)) continue;
      const wanted = use.rule === SIXES ? "critical" : use.option;
      const taken = options.find(({ id }) => (wanted ? id === wanted : id !== DECLINE.id));
      if (taken) return { option: taken.id };
    }
    return otherwise(choice);
  };
}

function heldFor(play: Play, model: Model, uses: readonly Use[]): Held[] {
  if (uses.length === 0) return [];
  return kitOf(play, model).held.filter(({ rule }) =>
    uses.some((use) => use.rule === rule.rule && use.side === model.side),
  );
}

/** The kind of attack that the rule's Action is, if it is one. */
export function attackOf({ definition }: Pick<Held, "definition">): AttackKind | undefined {
  const action = definition.description?.clauses.find(({ when }) => when === "action");
  for (const deed of action?.effects ?? []) if (deed.do === "attack") return deed.kind;
  return undefined;
}

/** Whether the clause can have been set off earlier, and have left an effect that still waits. */
export function lingers(clause: Clause): clause is TriggeredClause {
  return (
    !IN_THE_ATTACK.test(clause.when) &&
    !OPENINGS.includes(clause.when) &&
    !clause.may &&
    clause.effects.some(
      (deed) => deed.do === "grant" && !deed.status && !/^(attack|activation)$/.test(`${deed.lasts.until}`),
    )
  );
}

/** Uses an Action on the foe, or else on the model itself. Returns why it cannot, if it cannot. */
function act(play: Play, { definition: { action }, rule }: Held, model: Model, foe: Model): string | undefined {
  const plans = [foe, model].map(({ id }) => action?.plan({ target: id }, rule, play, model));
  const work = plans.find((plan) => typeof plan === "function");
  if (work) asOneAction(play, model, work);
  return !work && typeof plans[0] === "object" ? plans[0].message : undefined;
}

/** Plays all that the used rules do ahead of the attack. `past` is a moment that has been played already. */
export function prepare(
  play: Play,
  model: Model,
  foe: Model,
  uses: readonly Use[],
  assumed: Set<string>,
  past?: string,
): void {
  for (const held of heldFor(play, model, uses)) {
    const { definition, rule } = held;
    for (const { hook, scope, run } of definition.bindings) {
      const about = scope === "own" ? model : foe;
      const subject = hook === "engaged" && scope === "own" ? foe : about;
      if (hook !== past && OPENINGS.includes(hook) && inPlay(model)) run(subject, rule, play, model, about);
    }
    const earlier = definition.description?.clauses.find(lingers);
    const isOfFriends = earlier?.watches?.are.some(({ is, not }) => is === "friend" && !not);
    const left = (earlier?.effects ?? []).flatMap((deed) => {
      if (deed.do !== "grant") return [];
      if (typeof deed.who === "object" || (deed.who ?? "self") === "self") return [deed];
      return isOfFriends ? [] : [{ ...deed, who: "chosen" as const }];
    });
    perform(left, { ...sceneOf("card", model, rule, play, model, model), chosen: foe });
    const refused = inPlay(model) && !attackOf(held) && act(play, held, model, foe);
    if (refused) assumed.add(refused);
  }
}

/** Makes the attack by a used Action that is such an attack, if there is one and it can be taken. */
export function attackByAction(
  play: Play,
  model: Model,
  foe: Model,
  kind: AttackKind,
  uses: readonly Use[],
  assumed: Set<string>,
): boolean {
  for (const held of heldFor(play, model, uses)) {
    if (attackOf(held) !== kind) continue;
    const refused = act(play, held, model, foe);
    if (!refused) return true;
    assumed.add(`An attack is made without ${held.rule.name}. ${refused}`);
  }
  return false;
}
