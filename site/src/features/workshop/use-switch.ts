import { useEffect, useState } from "preact/hooks";
import { type HouseRules, houseRules, houseRulesStore } from "../../lib/house-rules.ts";
import { showHouseRules } from "../house-rules/banner.ts";
import { isSame } from "./keeping/library.ts";

export interface Switch {
  /** The house rules that are on. */
  readonly on: HouseRules | undefined;
  readonly fault: string | undefined;
  /** Switches these on, or with none, switches off. */
  set(rules: HouseRules | undefined): void;
}

/** Which house rules the rest of the site plays by. */
export function useSwitch(): Switch {
  const [on, setOn] = useState(houseRules);
  const [fault, setFault] = useState<string>();
  useEffect(() => houseRulesStore.watch(() => setOn(houseRules())), []);
  function set(rules: HouseRules | undefined): void {
    if (isSame(rules, houseRules())) return;
    const { ok } = rules ? houseRulesStore.save(rules) : houseRulesStore.clear();
    setFault(
      ok
        ? undefined
        : "This browser's storage is full or blocked, so the other pages do not have these rules as they now stand.",
    );
    setOn(houseRules());
    showHouseRules();
  }
  return { on, fault, set };
}
