import { ignoresPenalty } from "../board/penalties.ts";
import { isEngaged, isIn, standsIn, terrainCover } from "../board/space.ts";
import { HOOK } from "../dispatch/hook-numbers.ts";
import { firstAnswer } from "../dispatch/kit.ts";
import { sum, tally } from "../dispatch/sums.ts";
import type { Citation, Line } from "../play/events.ts";
import type { Play } from "../play/play.ts";
import { count } from "../play/play.ts";
import type { Attack } from "../play/subjects.ts";
import { hasEffect } from "../state/effects.ts";

const CITE = {
  defense: { rule: "defense" },
  cover: { rule: "cover" },
  losingCover: { rule: "losing-cover" },
  floor: { rule: "defense", ruling: "attack-order" },
} as const satisfies Record<string, Citation>;

/** Why no kind of Cover helps the target, if none does. */
function barToCover(play: Play, attack: Attack): string | false {
  const { target } = attack;
  const piercing = firstAnswer(play, attack.attacker, HOOK["ignore-cover"], attack)?.rule;
  if (piercing) count(play, piercing.rule);
  if (piercing) return `${piercing.name} ignores Cover`;
  if (hasEffect(target, "exposed")) return "an Exposed model has no Cover";
  return (
    !!standsIn(play, target, "burning") && !ignoresPenalty(play, target, "burning") && "Burning terrain gives no Cover"
  );
}

/** Whether the target has Cover of its own against a shot, or the reason that it loses what it would have. */
function ownCover(play: Play, attack: Attack): boolean | string {
  const { attacker, target, coverFrom } = attack;
  const cover = coverFrom !== null || terrainCover(play, attacker, target);
  if (cover !== true) return cover;
  if (
    coverFrom &&
    play.state.terrain.some((piece) => piece.is.includes("cover") && isIn(attacker, piece) && isIn(target, piece))
  )
    return "the attack comes from the same terrain piece";
  if (!coverFrom && isEngaged(play, target)) return "an engaged model gains no Cover from terrain";
  return barToCover(play, attack) || true;
}

function coverBonus(play: Play, attack: Attack, lines: Line[] | null): number {
  const { target, kind, coverFrom } = attack;
  if (kind === "melee") {
    if (lines && standsIn(play, target, "cover")) tally(lines, CITE.cover, "Cover", "Cover never applies in melee");
    return 0;
  }
  const cover = ownCover(play, attack);
  const own =
    cover === true
      ? tally(lines, coverFrom ? { rule: coverFrom } : CITE.cover, "Cover", play.rules.numbers.cover.defense)
      : tally(lines, CITE.losingCover, "Cover", cover);
  const offered: Line[] | null = lines && [];
  const lent = sum(play, offered, target, HOOK.cover, attack);
  const bar = lent !== 0 && cover !== true && barToCover(play, attack);
  for (const line of offered ?? []) {
    const withheld = line.withheld ?? (cover === true ? `${line.label} does not stack with Cover` : bar);
    tally(lines, line, line.label, withheld || line.amount);
  }
  return cover === true || bar ? own : lent;
}

/** The Defense that this attack has to beat. */
export function defenseOf(play: Play, attack: Attack, lines: Line[] | null): number {
  const { target } = attack;
  const defense =
    tally(lines, CITE.defense, "on the card", target.card.defense) +
    coverBonus(play, attack, lines) +
    sum(play, lines, target, HOOK.defense, attack);
  return defense < 0 ? defense + tally(lines, CITE.floor, "since Defense is never below 0", -defense) : defense;
}
