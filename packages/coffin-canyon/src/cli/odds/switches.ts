import type { AttackSwitches, Circumstances, OddsSwitch } from "@coffin-canyon/engine";
import { InputError, toId } from "@coffin-canyon/rulebook/core";

/** Reads each `--given`, such as `attacker-shaken` or `distance=6`. */
export function readGiven(typed: readonly string[]): Circumstances {
  return Object.fromEntries(
    typed.map((entry) => {
      const [, name, number] = /^([^=]+)(?:=\s*(\d+(?:\.\d+)?)"?\s*)?$/.exec(entry) ?? [];
      if (name) return [toId(name), number === undefined ? true : Number(number)];
      throw new InputError(
        "bad-option",
        `--given takes a name, or a name and a number as in distance=6, not "${entry}".`,
      );
    }),
  );
}

function flagOf({ option, id, takes }: OddsSwitch): string {
  if (option === "charge") return "--charge";
  return `--${option} ${/^[\w-]+$/.test(id) ? id : JSON.stringify(id)}${takes === "number" ? "=N" : ""}`;
}

/** The switches that are set. */
export function describeSettings({ switches }: AttackSwitches): string[] {
  return switches.flatMap(({ label, value }) =>
    value === false ? [] : `  ${label}${value === true ? "" : `: ${value}`}`,
  );
}

/** What is not in force, and the switches that are not set. */
export function describeSwitches({ switches, notInForce }: AttackSwitches): string[] {
  const idle = notInForce.map(({ holder, name, reason }) => `  The ${holder}'s ${name}: ${reason}`);
  const off = switches.filter(({ value }) => value === false);
  const width = Math.max(0, ...off.map((one) => flagOf(one).length));
  return [
    ...(idle.length > 0 ? ["", "Not in force", ...idle] : []),
    ...(off.length > 0 ? ["", "Switches", ...off.map((one) => `  ${flagOf(one).padEnd(width)}  ${one.label}`)] : []),
  ];
}
