import type { Condition, Deed, Group, Limit, Role, Standing } from "../../core/index.ts";
import { stop } from "../stop.ts";
import { type Aside, isTrigger, type Models } from "../syntax.ts";
import { about, conditionsOf, factsOf, negated, notAll } from "./facts.ts";
import { deedsIn, type Frame, isAt, limitTo } from "./frame.ts";
import { isGroup, newScene } from "./scene.ts";

/** A rule as far as it has been read. */
export interface Draft {
  readonly frames: Frame[];
  /** On all of the rule. */
  limit?: Limit;
  readonly reminders: Aside[];
}

/** The frames that a sentence such as "This does not apply to Titans" speaks of. */
function spokenOf(aside: Aside, { frames }: Draft): Frame[] {
  if (frames.length === 0) stop(aside, "Put this after the effect that it speaks of.");
  return aside.isWhole || frames.length === 1
    ? frames
    : stop(
        aside,
        'It is not clear which effect this speaks of. Say "this ability" for all, or put it in that effect\'s sentence.',
      );
}

/** Leaves some models out of whatever a frame does to others. */
function spare(models: Models, frame: Frame): void {
  const facts = factsOf(models.facts, frame.scene, undefined, models).filter(({ is }) => is !== "enemy");
  const [fact, second] = facts;
  if (!fact || second || models.event || models.bounds) stop(models, "Name one kind of model that is spared.");
  const without = (group: Group): Group => ({ ...group, are: [...group.are, negated(fact)] });
  const effects: (Deed | Standing)[] = [
    ...deedsIn(frame.effects),
    ...frame.standings.flatMap((clause) => clause.effects),
  ];
  const groups = effects.filter(({ who }) => isGroup(who));
  const roles = new Set(effects.flatMap(({ who }) => (typeof who === "string" && who !== "self" ? [who] : [])));
  const [role, another] = roles;
  if (frame.choose && "model" in frame.choose) frame.choose = { model: without(frame.choose.model) };
  else if (groups.length > 0) for (const effect of groups) Object.assign(effect, { who: without(effect.who as Group) });
  else if (role && !another) frame.if.push(notAll(about(role as Role, facts)));
  else stop(models, 'It is not clear whom this spares. Say "unless the target is…".');
}

export function addAside(aside: Aside, draft: Draft): void {
  const { frames } = draft;
  const last = frames.at(-1);
  if (aside.needs !== undefined) draft.reminders.push(aside);
  else if (aside.limit) {
    const isEmpty = !last || (isAt(last, "action") && last.effects.length === 0 && frames.length === 1);
    const [used, second] = frames.filter((frame) => !isAt(frame, "always") || frame.may || frames.length === 1);
    if (isEmpty || aside.isWhole) limitTo(draft, aside.limit, aside);
    else
      limitTo(
        used === last && !second
          ? last
          : stop(aside, "It is not clear which effect this limits. Put it in that effect's sentence."),
        aside.limit,
        aside,
      );
  } else if (aside.stacks) {
    if (last?.waitsOn) stop(aside, 'What happens "the next time" happens once.');
    const grant = deedsIn(last?.effects ?? []).findLast((deed) => deed.do === "grant" && !last?.boosts.has(deed));
    Object.assign(grant ?? stop(aside, "Only a bonus that is gained again and again can stack."), {
      stacks: true,
      most: aside.most,
    });
  } else if (aside.followsUp) {
    const deeds = deedsIn(last?.effects ?? []).flatMap((deed): readonly (Deed | Standing)[] =>
      deed.do === "grant" ? deed.gives.flatMap<Deed | Standing>(({ effects }) => effects) : [deed],
    );
    Object.assign(deeds.findLast((deed) => deed.do === "damage") ?? stop(aside, "No damage comes before this."), {
      followUp: true,
    });
  } else if (aside.spared) for (const frame of spokenOf(aside, draft)) spare(aside.spared, frame);
  else {
    if (aside.only && isTrigger(aside.only)) stop(aside.only, 'Say what is so, such as "it is Shaken".');
    for (const frame of spokenOf(aside, draft)) {
      const { attacker, target, cast, other } = frame.scene;
      const scene = newScene({
        attacker,
        target,
        cast,
        last: other && aside.only?.says.some((said) => "who" in said && said.who?.ref === "it") ? ["self", other] : [],
      });
      const conditions: Condition[] = aside.only ? conditionsOf(aside.only, scene) : (aside.never ?? []).map(negated);
      frame.if.push(...conditions);
    }
  }
}
