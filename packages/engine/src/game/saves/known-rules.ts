import type { CustomAbility } from "../../abilities/custom.ts";
import type { CompiledRules, RulesData } from "../../rules/types.ts";
import { checksum, Summed } from "./checksum.ts";
import { customIn } from "./rules.ts";
import { FORMAT, VERSION } from "./write.ts";

// Most of the work of opening a save is in its rules, and a server opens the same ones at every move. So the latest
// are remembered by their exact text. A save whose rules differ by one character is checked in full.

/** Rules that were read from a save and found sound. */
export interface KnownRules {
  readonly text: string;
  readonly stored: RulesData;
  readonly summed: Summed;
  readonly rules: CompiledRules;
}

const MOST_SETS = 8;
const MOST_CHARACTERS = 2 ** 20;
const HEAD = /* @__PURE__ */ new RegExp(
  `^\\{"format":"${FORMAT}","version":${VERSION},"checksum":\\d+,"game":\\{"rules":`,
);

/** The one that was last used comes last. */
const known = new Set<KnownRules>();

function holds(save: string, text: string): boolean {
  const start = HEAD.exec(save)?.[0].length;
  return start !== undefined && save.slice(start, start + text.length) === text;
}

function hasCode({ stored, rules }: KnownRules, abilities: readonly CustomAbility[]): boolean {
  const given = customIn(stored, abilities);
  return given.length === rules.custom.length && given.every((ability, index) => ability === rules.custom[index]);
}

/** The known rules that a save holds, if any, and the save with `{}` in their place. */
export function recallRules(
  save: string,
  abilities: readonly CustomAbility[],
): { readonly known?: KnownRules; readonly rest: string } {
  for (const each of known) {
    if (!holds(save, each.text) || !hasCode(each, abilities)) continue;
    known.delete(each);
    known.add(each);
    const head = HEAD.exec(save)?.[0] ?? "";
    return { known: each, rest: `${head}{}${save.slice(head.length + each.text.length)}` };
  }
  return { rest: save };
}

export function rememberRules(save: string, stored: RulesData, rules: CompiledRules): void {
  const text = JSON.stringify(stored);
  if (text.length > MOST_CHARACTERS || !holds(save, text)) return;
  known.add({ text, stored, summed: new Summed(checksum(stored)), rules });
  for (const oldest of known) if (known.size > MOST_SETS) known.delete(oldest);
}
