import type { Group, Role, Who } from "../../core/index.ts";
import { stop } from "../stop.ts";
import type { Ref } from "../syntax.ts";

export type Side = "friend" | "enemy";

/** What an effect does to the model that it names, which tells whom "it" can mean. */
export type Tone = "helps" | "harms" | "acts" | "object" | "state" | "moved";

/** Who is on stage as a rule is read. */
export interface Scene {
  /** Who plays each part, where there is an attack. */
  attacker?: Role;
  target?: Role;
  /** The roles besides `self` that can be named, and their sides where those are known. */
  readonly cast: Map<Role, Side | undefined>;
  /** Those named by the latest clause, its subject first. */
  last: readonly Who[];
  /** The latest model other than `self` that the rule has named. */
  other?: Who;
  /** The latest group was named in the plural. */
  isPlural?: boolean;
  /** The subject in hand was named in the plural, or not at all, so "it" is not that. */
  many?: Who;
  /** The side of a model that a condition has just asked for, as in "while an enemy is near". "It" may be that one. */
  bystander?: Side | "anyone";
  /** The subject of the trigger. */
  watched?: Role;
  /** Whom this model fights, in a bonus for attacks that has no trigger. */
  opponent?: Role;
  /** Who is off the table by now. */
  gone?: Role;
  /** In an effect that is handed to another model, which is `self` there, so that the giver has no name. */
  readonly isHandedOn?: boolean;
  /** The sentence before this clause was about another model, so "it" may still be that one. */
  isStale?: boolean;
}

export const newScene = (more: Partial<Scene> = {}): Scene => ({ cast: new Map(), last: [], ...more });

export const isGroup = (who: Who | undefined): who is Group => typeof who === "object";

export function sideOf(who: Who, scene: Scene): Side | undefined {
  if (!isGroup(who)) return who === "self" ? (scene.isHandedOn ? undefined : "friend") : scene.cast.get(who);
  return who.are.flatMap(({ is, not }) => (!not && (is === "friend" || is === "enemy") ? [is] : []))[0];
}

export function mention(scene: Scene, ...named: readonly (Who | undefined)[]): void {
  scene.last = [...new Set(named.filter((who) => who !== undefined))];
  scene.other = scene.last.find((who) => who !== "self") ?? scene.other;
  scene.isStale = false;
  scene.bystander = undefined;
}

export const UNCLEAR =
  'This could mean either of two models. Name the one that you mean, such as "this model" or "the target".';

function pronoun(ref: Ref & { plural?: true }, scene: Scene, tone: Tone): Who {
  if (scene.isStale) stop(ref, UNCLEAR);
  const suitsBystander = scene.bystander === "enemy" ? tone === "harms" : tone === "harms" || tone === "helps";
  if (scene.bystander && suitsBystander && !ref.plural) stop(ref, UNCLEAR);
  const isAlive = (who: Who): boolean => who !== scene.gone || tone === "state" || (who === "self" && tone === "acts");
  const others = [...scene.last, ...(scene.other ? [scene.other] : [])].filter((who) => who !== "self" && isAlive(who));
  if (ref.plural || tone === "object") return others[0] ?? "self";
  const [subject = "self", named] = scene.last.filter(isAlive);
  if (tone === "acts") return sideOf(subject, scene) === "friend" ? subject : "self";
  if (tone === "moved" && (subject === "self" || named === "self") && !isGroup(subject))
    return subject === "self" || subject === "target" ? "self" : subject;
  if (tone === "state" || tone === "moved") return named ? stop(ref, UNCLEAR) : subject;
  const rival = subject === "self" ? others[0] : named;
  const side = sideOf(subject, scene);
  const isClear =
    tone === "harms" ? side !== "friend" || !rival : side !== "enemy" && (!rival || sideOf(rival, scene) === "enemy");
  return isClear ? subject : stop(ref, UNCLEAR);
}

/** "That model", "the enemy": the latest other model that fits. */
function theOther(ref: Ref & { ref: "that" }, scene: Scene, tone: Tone): Who {
  const fits = (who: Who | undefined): who is Who =>
    who !== undefined && who !== "self" && (!ref.side || (sideOf(who, scene) ?? ref.side) === ref.side);
  const named = [...scene.last, scene.other].find(fits);
  if (named) return named;
  if (ref.side === "enemy" && scene.opponent) return scene.opponent;
  const [one, second] = [...scene.cast.keys()].filter(fits);
  // In "when this model hits, that model is Pinned", the other is meant as likely as not.
  if (!ref.side && one && tone === "harms" && !scene.isHandedOn) stop(ref, UNCLEAR);
  if (!ref.side && (scene.last.includes("self") || ref.words[0]?.word === "the" || scene.isHandedOn)) return "self";
  return one && !second ? one : stop(ref, "No such model has been named before this.");
}

/** The one model, or the group, that a word points back to. */
export function pointedAt(ref: Ref, scene: Scene, tone: Tone): Who {
  switch (ref.ref) {
    case "self":
      return scene.isHandedOn
        ? stop(ref, "An effect that is given to another model cannot look back at this one.")
        : "self";
    case "it":
      return pronoun(ref, scene, tone);
    case "that":
      return theOther(ref, scene, tone);
    case "watched":
      return scene.watched ?? "self";
    case "triggering":
      return scene.cast.has("that") ? "that" : stop(ref, "No other model sets this off.");
    case "anyone":
      return "attacker";
    case "chosen":
      return scene.cast.has("chosen")
        ? "chosen"
        : scene.isHandedOn
          ? "self"
          : stop(ref, "No model has been chosen before this.");
    case "attacker":
      return scene.attacker ?? stop(ref, "There is no attack here, so there is no attacker.");
    case "target":
      if (scene.cast.has("chosen") && scene.target) stop(ref, UNCLEAR);
      return (
        scene.target ?? (scene.cast.has("chosen") ? "chosen" : stop(ref, "It does not say which model is the target."))
      );
    case "unsaid":
      return scene.attacker === "self" && scene.target && scene.target !== scene.gone && !scene.cast.has("chosen")
        ? scene.target
        : stop(ref, "It does not say which model this is done to.");
    default:
      return stop(ref, "One model must be named here.");
  }
}
