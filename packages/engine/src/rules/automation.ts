import { facts } from "@coffin-canyon/definitions/facts";
import { canyonStateIds, gameModeIds, type RulingId } from "@coffin-canyon/definitions/ids";
import type { Basis } from "../abilities/define.ts";
import { CAMPAIGN, JUDGED, PLAYED, TRAITS } from "./bases.ts";
import { compiled } from "./bind.ts";

/** How far the engine plays a rule. */
export interface Automation {
  /** `partly`: `note` says which part is left. `table`: players judge, and the engine takes their answer. */
  readonly level: "automated" | "partly" | "table";
  /** The rulings that the code rests on. */
  readonly rulings: readonly RulingId[];
  /** What the unit card or the scenario must supply. */
  readonly data?: string;
  /** The above in a sentence or two. */
  readonly note?: string;
}

function label({ rulings: cited = [], data, judged }: Basis, hasCode: boolean, remark?: string): Automation {
  const rulings = cited.filter((id): id is RulingId => facts.rulings.some((ruling) => ruling.id === id));
  const note = [
    remark,
    rulings.length > 0 && `Rests on the ruling${rulings.length > 1 ? "s" : ""} ${rulings.join(", ")}.`,
    data && `The card or scenario gives ${data}.`,
    judged && `Players judge ${judged}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    level: judged ? (hasCode ? "partly" : "table") : "automated",
    rulings,
    ...(data && { data }),
    ...(note && { note }),
  };
}

/** How far the engine plays each rule, by the rule's key. */
export const automation: Readonly<Record<string, Automation>> = /* @__PURE__ */ (() =>
  Object.fromEntries(
    [
      // An ability, trait or Unit Type that an editor has added. What follows takes the place of this.
      ...facts.rules
        .filter(({ kind }) => kind === "ability" || kind === "trait" || kind === "unit-type")
        .map(({ key, description }) => [
          key,
          description ? label({}, true) : label({ judged: "all that it does" }, false),
        ]),
      ...Object.entries({ ...PLAYED, ...TRAITS }).map(([key, basis]) => [key, label(basis, true)]),
      ...Object.entries(CAMPAIGN).map(([key, basis]) => [key, label(basis, true, "The campaign ledger keeps it.")]),
      ...Object.entries(JUDGED).map(([key, basis]) => [key, label(basis, false)]),
      ...canyonStateIds.map((id) => [
        `canyon-state/${id}`,
        label(
          { judged: "its effects in battle" },
          false,
          "The campaign ledger records the State and sets prices by it.",
        ),
      ]),
      ...gameModeIds.map((id) => [
        `game-mode/${id}`,
        label({ data: "the goals and the escalation" }, true, "A built-in scenario plays this mode."),
      ]),
      ...[...compiled().coded].map(([id, { definition }]) => {
        const { rulings = [], data, judged, x, bindings, action, grants } = definition;
        const hasCode = bindings.length > 0 || !!action || !!grants;
        return [id, label({ rulings: x ? [...rulings, "default-x"] : rulings, data, judged }, hasCode)];
      }),
    ].filter(([key]) => facts.rules.some((rule) => rule.key === key)),
  ))();
