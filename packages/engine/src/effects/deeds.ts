import type { Deed, Who } from "@coffin-canyon/rulebook/core";
import { noteContact } from "../board/contact.ts";
import { reveal } from "../board/hiding.ts";
import { allWithin } from "../board/space.ts";
import { makeAttack } from "../combat/attack.ts";
import { destroy, loseQuality, restoreQuality } from "../combat/damage.ts";
import { barToAttack } from "../combat/reach.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { notify, shrugsOff } from "../dispatch/kit.ts";
import { centreOf } from "../geometry/shapes.ts";
import { testMorale } from "../morale/morale.ts";
import { dropAll } from "../objectives/objectives.ts";
import { award } from "../objectives/scoring.ts";
import { pick } from "../play/choices.ts";
import { announce, DIE_SIDES, throwDice } from "../play/play.ts";
import type { Loss } from "../play/subjects.ts";
import { asWritten } from "../play/wording.ts";
import { sufferCriticalFailure, testQuality } from "../rolls/quality-test.ts";
import { areEnemies, byId, type Effect, inPlay, type Model, WALL } from "../state/state.ts";
import { afterAttack } from "./chain.ts";
import { firstUnmet, inOrder } from "./conditions.ts";
import { fits, isInBounds, membersOf } from "./facts.ts";
import { type Grant, grant } from "./grant.ts";
import { changeGround } from "./ground.ts";
import { moveFreely, shove } from "./moves.ts";
import { optionsOf } from "./options.ts";
import { amountOf, modelAs, recast, rollOneDie, type Scene, sceneOf } from "./scene.ts";
import { cure, giveKept, hasStatus, inflict, isAffliction, resistsStatus, statusName } from "./statuses.ts";
import { pay } from "./supplies.ts";
import { placeIn } from "./survey.ts";

type Of<Verb extends Deed["do"]> = Deed & { readonly do: Verb };

/** Tells apart the grants of one rule, so that each keeps only itself from stacking. */
function placeOf(deed: Grant, { play, rule }: Scene): number {
  const description = play.rules.coded.get(rule.rule)?.definition.description;
  return description ? placeIn(description, deed) : 0;
}

function extraDice({ dice }: Of<"test" | "attack">, scene: Scene): Effect[] {
  return dice === undefined ? [] : [{ rule: scene.rule.rule, kind: "dice", amount: amountOf(dice, scene) }];
}

function isTerrain({ play, rule }: Scene): boolean {
  return play.rules.data.entries[rule.rule]?.kind === "trait";
}

function hurt(deed: Of<"damage" | "destroy">, model: Model, scene: Scene): void {
  const { play, rule, self, attack } = scene;
  const giver = self.effects.find((effect) => effect.rule === rule.rule && effect.gives)?.source;
  const source = isTerrain(scene) ? undefined : model === self ? byId(play.state.models, giver) : self;
  const loss: Loss = {
    model,
    amount: deed.do === "damage" ? amountOf(deed.amount, scene) : model.quality,
    cause: deed.do === "damage" && deed.followUp ? "follow-up" : isTerrain(scene) ? "terrain" : "automatic",
    cite: rule,
    source,
    ...(attack?.attacker === self && attack.target === model && { attack }),
  };
  (deed.do === "damage" ? loseQuality : destroy)(play, loss);
}

function prevent({ amount, save }: Of<"prevent">, scene: Scene): void {
  const { play, rule, loss } = scene;
  if (!loss || loss.amount <= 0) return;
  let times = 1;
  if (save) {
    const faces = throwDice(play, save.dice * loss.amount, DIE_SIDES, rule, loss.model, null, save.atLeast);
    play.log?.add({ type: "dice", faces }, rule, loss.model, `${rule.name} rolls ${faces.join(", ")}.`);
    times = faces.filter((face) => face >= save.atLeast).length;
  }
  const prevented =
    times > 0 ? Math.min(loss.amount, times * (amount === "all" ? loss.amount : amountOf(amount, scene))) : 0;
  if (prevented <= 0) return;
  loss.amount -= prevented;
  play.log?.note(rule, loss.model, `${rule.name}: ${loss.model.name} is spared ${prevented} damage.`);
}

function test(deed: Of<"test">, model: Model, scene: Scene): void {
  const { play, rule, self, attack, entered, hook } = scene;
  const { passed = [], failed } = deed;
  const tested = recast(scene, model);
  if (deed.of === "morale") {
    const feared = model === self ? (attack?.attacker === self ? null : attack?.attacker) : self;
    const source = entered?.shape ? centreOf(entered.shape) : (feared?.at ?? null);
    const instead = failed && !deed.usual ? (): void => perform(failed, tested) : undefined;
    const holds = testMorale(play, model, asWritten(rule), { source, instead, dice: extraDice(deed, scene) });
    if (holds && inPlay(model)) perform(passed, tested);
    if (!holds && deed.usual) perform(failed ?? [], tested);
    return;
  }
  const purpose = isTerrain(scene) ? "terrain" : hook === "action" && model === self ? "action" : "ability";
  const result = testQuality(play, model, purpose, rule, extraDice(deed, scene));
  perform(result === "passed" ? passed : (failed ?? []), tested);
  const shakesAnyway = failed?.some((result) => result.do === "status" && result.id === "shaken");
  if (result === "critical-failure" && !shakesAnyway) sufferCriticalFailure(play, model);
}

function giveStatus({ id, lasts }: Of<"status">, model: Model, scene: Scene): void {
  const { play, rule, self, attack } = scene;
  // An immunity may depend on who attacks.
  if (attack && isAffliction(id) && resistsStatus(play, model, id, rule, attack)) return;
  if (giveKept(play, model, id, asWritten(rule), self)) return;
  if (isAffliction(id) && !lasts?.next) {
    const isForGood = lasts && !lasts.until && id !== "exposed";
    if (!isForGood) {
      inflict(play, model, id, rule, id === "poisoned" ? self : undefined, lasts?.until);
      return;
    }
  }
  const { gives = [], lasts: usual = {} } = (!isAffliction(id) && play.rules.statuses.get(id)) || {};
  grant({ do: "grant", gives, lasts: lasts ?? usual, status: id }, model, scene);
}

function relieve({ ids, one }: Of<"cure">, model: Model, { play, rule, self }: Scene): void {
  const held = ids.filter((id) => hasStatus(play, model, id));
  const options = held.map((id) => ({ id, label: statusName(id) }));
  for (const id of one ? [pick(play, self, rule, `What does ${model.name} recover from?`, options)] : held)
    cure(play, model, id, asWritten(rule));
}

function strike(deed: Of<"attack">, target: Model, scene: Scene): void {
  const { play, rule, self, hook } = scene;
  const { kind, onHit } = deed;
  if (!inPlay(self) || barToAttack(play, self, target, kind)) return;
  if (kind === "melee" && !noteContact(play, self, target)) return;
  makeAttack(play, self, target, kind, {
    reaction: hook !== "action",
    dice: extraDice(deed, scene),
    onHit: (attack) =>
      perform(onHit ?? [], {
        ...sceneOf("hits", attack, rule, play, self, self),
        chosen: attack.target,
        that: attack.target,
      }),
  });
}

/** The deeds that one d6 gives. */
function rolled(deed: Of<"roll">, scene: Scene): Deed[] {
  const deedsOn = (face: number): Deed[] =>
    deed.outcomes.flatMap((outcome) => (isInBounds(face, outcome, scene) ? outcome.effects : []));
  const isHeld = (face: number): boolean =>
    [...JSON.stringify(deedsOn(face)).matchAll(/"ability":"([^"]+)"/g)].some(([, id = ""]) =>
      fits({ is: "ability", id }, scene.self, scene),
    );
  if (deed.anew && Array.from({ length: DIE_SIDES }, (_, index) => index + 1).every(isHeld)) return [];
  let face = rollOneDie(scene);
  while (deed.anew && isHeld(face)) face = rollOneDie(scene);
  return deedsOn(face);
}

function uncover({ within, one }: Of<"reveal">, scene: Scene): void {
  const { play, rule, self } = scene;
  const hidden = play.state.models.filter((model) => model.hidden && inPlay(model) && areEnemies(self, model));
  const found = within === undefined ? hidden : allWithin(play, self, hidden, amountOf(within, scene), rule.rule);
  for (const model of one ? found.slice(0, 1) : found) reveal(play, model);
}

function carryOut(deed: Deed, model: Model, scene: Scene): unknown {
  const { play, rule, self, attack, loss } = scene;
  switch (deed.do) {
    case "damage":
    case "destroy":
      return hurt(deed, model, scene);
    case "restore":
      return restoreQuality(play, model, amountOf(deed.amount, scene), rule);
    case "prevent":
      return prevent(deed, scene);
    case "worsen":
      return loss && Object.assign(loss, { amount: loss.amount + amountOf(deed.amount, scene) });
    case "crash":
      return notify(play, model, HOOK.crashes, model);
    case "drop":
      return dropAll(play, model);
    case "gain-action":
      play.state.activation = { ...play.state.activation, actionsLeft: play.state.activation.actionsLeft + 1 };
      return undefined;
    case "spend":
      return pay(deed, scene);
    case "reveal":
      return uncover(deed, scene);
    case "survive":
      return loss && Object.assign(loss, { survival: { quality: deed.quality, cite: rule } });
    case "intercept":
      if (attack) announce(play, asWritten(rule), self, `becomes the target in place of ${attack.target.name}`);
      return attack && Object.assign(attack, { target: self });
    case "take-cover":
      play.log?.note(rule, scene.about, `${rule.name}: ${scene.about.name} has Cover for this attack.`);
      return attack && Object.assign(attack, { coverFrom: rule.rule });
    case "test":
      return test(deed, model, scene);
    case "roll":
      return perform(rolled(deed, scene), scene);
    case "status":
      return giveStatus(deed, model, scene);
    case "cure":
      return relieve(deed, model, scene);
    case "grant":
      return grant(deed, model, scene, placeOf(deed, scene));
    case "move":
      return moveFreely(deed, model, scene);
    case "push":
    case "pull":
      return shove(deed, model, scene);
    case "attack":
      return strike(deed, model, scene);
    case "add-trait":
    case "remove-trait":
    case "collapse":
      return changeGround(deed, scene, model);
    case "score":
      for (const side of play.state.sides)
        if ((side.id === self.side) === (deed.side === "own")) award(play, side, deed.points, rule.name);
      return undefined;
    case "either": {
      const options = optionsOf(deed.options, scene);
      const chosen = pick(play, self, rule, `${rule.name}: which effect?`, options);
      return perform(deed.options[options.findIndex(({ id }) => id === chosen)] ?? [], scene);
    }
    case "if":
      return perform(firstUnmet(inOrder(deed.conditions), scene) ? (deed.otherwise ?? []) : deed.effects, scene);
  }
}

/** These do something to the model that they name. The others only start from it, and it may have left play. */
const ON_A_MODEL: readonly Deed["do"][] = [
  "grant",
  "test",
  "attack",
  "damage",
  "destroy",
  "restore",
  "status",
  "cure",
  "move",
  "push",
  "pull",
];

function affected(who: Who, scene: Scene): readonly Model[] {
  if (typeof who !== "string") return membersOf(who, scene);
  const model = modelAs(who, scene);
  return model ? [model] : [];
}

/** Whether a move or an attack has to wait until the attack whose dice have been rolled is over. */
export function mustWait(deed: Deed, { attack }: Scene): boolean {
  return (deed.do === "move" || deed.do === "attack") && attack !== null && attack.isRolled && !attack.isOver;
}

/** Carries out some deeds, in order. */
export function perform(deeds: readonly Deed[], scene: Scene): void {
  const { play, rule, self, attack } = scene;
  for (let index = 0; index < deeds.length; index++) {
    const deed = deeds[index] as Deed;
    if (mustWait(deed, scene)) {
      afterAttack(scene, (later) => perform(deeds.slice(index), later));
      return;
    }
    const { who = "self" } = deed;
    const isOnAModel = ON_A_MODEL.includes(deed.do);
    for (const model of affected(who, scene)) {
      if (model.side === WALL && isOnAModel && deed.do !== "damage") continue;
      if (isOnAModel && (!inPlay(model) || (model !== self && shrugsOff(play, model, rule, attack)))) continue;
      carryOut(deed, model, typeof who === "string" ? scene : recast(scene, model));
    }
  }
}
