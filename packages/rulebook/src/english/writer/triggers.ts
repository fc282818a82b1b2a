import type { Condition, Moment, TriggeredClause } from "../../core/description.ts";
import { conditionsText, groupText } from "./models.ts";
import { phrase, type Voice } from "./words.ts";

const MOMENTS: Readonly<Record<Exclude<Moment, "always" | "action">, string>> = {
  attacks: "when % attacks",
  charges: "when % charges",
  targeted: "when % is targeted",
  hits: "when % hits",
  misses: "when % misses",
  "is-hit": "when % is hit",
  "deals-damage": "when % deals damage",
  "after-attack": "after % attacks",
  "after-attacked": "after % is attacked",
  "would-take-damage": "when % would take damage",
  "takes-damage": "when % takes damage",
  "would-be-destroyed": "when % would be destroyed",
  destroys: "when % destroys an enemy",
  destroyed: "when % is destroyed",
  "would-test-morale": "when % would test Morale",
  "passes-morale": "when % passes a Morale test",
  "fails-morale": "when % fails a Morale test",
  panics: "when % Panics",
  moves: "when % ends a move",
  engaged: "when an enemy becomes engaged with %",
  enters: "when a model enters this terrain",
  interacts: "after % Interacts",
  consumes: "after % consumes a Thyr crystal",
  "rolls-one": "when % rolls a natural 1 in its own activation",
  crashes: "when % crashes",
  extracts: "when % leaves the table with an Objective",
  ritual: "when % performs a Ritual",
  "thyr-fails": "when % rolls no Successes on a Thyr ability",
  "game-start": "at the start of the game",
  "round-start": "at the start of each round",
  "round-end": "at the end of each round",
  "activation-start": "when % begins its activation",
  "activation-end": "when % ends its activation",
};

/** "When this model hits with a ranged attack, if…". */
export function triggerText(
  { when, watches, free, ...clause }: TriggeredClause,
  voice: Voice,
  subject = voice.role("self"),
  isNext = false,
): string {
  const conditions = clause.if ?? [];
  const isCause = (each: Condition): boolean => each.if === "cause" && each.is === "attack" && !each.not;
  const isHarm = /damage|would-be/.test(when);
  const kind =
    isHarm && !conditions.some(isCause)
      ? undefined
      : conditions.find((each) => each.if === "attack" && !each.not && /^(?:melee|ranged)$/.test(each.is));
  const rest = conditions.filter((each) => each !== kind && !(kind && isHarm && isCause(each)));
  const link = /takes?-damage/.test(when)
    ? "from"
    : /^(?:targeted|is-hit|after-attacked|would-be-destroyed|destroyed)$/.test(when)
      ? "by"
      : "with";
  const watched = watches && groupText(watches, "a", voice);
  const moment =
    when === "action"
      ? free
        ? "as a free action"
        : "as an Action"
      : watched && /^round/.test(when)
        ? `when % ${when === "round-end" ? "ends" : "begins"} the round`
        : MOMENTS[when];
  return [
    phrase(
      (isNext ? moment.replace(/^when/, "the next time") : moment).replace("%", () => watched ?? subject),
      kind?.if === "attack" && `${link} a ${kind.is} attack`,
    ),
    conditionsText(isNext ? "and" : "if", rest, voice),
  ]
    .filter(Boolean)
    .join(isNext ? " " : ", ");
}
