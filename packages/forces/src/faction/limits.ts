import { nameKey } from "../names.ts";
import type { UnitSource } from "./schema.ts";
import type { Limits } from "./types.ts";

type Source = Partial<
  Pick<UnitSource, "unique" | "subtype" | "max_count" | "composition" | "composition_limit" | "flags">
>;

/** A unit's or variant's limits. Older files give them in words, such as "0-2 per army". */
export function readLimits(source: Source): Limits {
  const { composition, flags } = source;
  const inWords = source.composition_limit ?? "";
  const perArmy = /^(?:0[-–])?(\d+) per (?:army|faction)\b/i.exec(inWords);
  const perPoints = /^(?:0[-–])?1 per (\d+) points\b/i.exec(inWords);
  return {
    unique: source.unique === true || composition?.unique === true || nameKey(source.subtype ?? "") === "unique",
    maxCount: composition?.max_count ?? source.max_count ?? (perArmy ? Number(perArmy[1]) : null),
    perPoints: (composition?.per_points ?? Number(perPoints?.[1])) || null,
    scenarioOnly:
      (flags ?? []).some((flag) => nameKey(flag) === "scenarioplacedonly") ||
      /\bscenario[- ](?:placed[- ])?only\b/i.test(composition?.note ?? ""),
  };
}

/** The most that a roster may hold at a budget, and the limit that decides it. Null where nothing limits it. */
export function mostAllowed(limits: Limits, budget: number | null): { most: number; reason: string } | null {
  const { scenarioOnly, unique, maxCount, perPoints } = limits;
  const all = [
    scenarioOnly && { most: 0, reason: "only a scenario places it" },
    unique && { most: 1, reason: "it is unique" },
    maxCount !== null && { most: maxCount, reason: "that is its limit" },
    perPoints !== null &&
      budget !== null && {
        most: Math.max(1, Math.floor(budget / perPoints)),
        reason: `a roster may have one for every ${perPoints} points of its budget`,
      },
  ].filter((limit) => limit !== false);
  return all.sort((first, second) => first.most - second.most)[0] ?? null;
}
