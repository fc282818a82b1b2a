import { InputError, nearestNames, type Place } from "@coffin-canyon/rulebook/core";
import type { JsonFile, Path } from "../json/json-file.ts";
import { isRecord } from "../json/validate.ts";
import { nameKey } from "../names.ts";
import { factionSchema, optionSchema, unitSchema } from "./schema.ts";
import type { Warning } from "./types.ts";

type Part = "faction" | "unit" | "option" | "modifiers" | "composition" | "reference";

const KEYS: Readonly<Record<Part, readonly string[]>> = {
  faction: Object.keys(factionSchema.entries),
  unit: Object.keys(unitSchema.entries),
  option: Object.keys(optionSchema.entries),
  modifiers: ["quality", "defense", "move", "range", "cost"],
  composition: ["per_points", "max_count", "unique", "note"],
  reference: ["name", "effect", "desc_short", "desc_long", "description"],
};

const HOLDS: ReadonlyMap<string, Part> = new Map([
  ["units", "unit"],
  ["optional_upgrades", "option"],
  ["upgrades", "option"],
  ["supplemental_abilities", "option"],
  ["stat_modifiers", "modifiers"],
  ["composition", "composition"],
  ["abilities", "reference"],
  ["faction_features", "reference"],
]);

/** Words that can mean only one key. */
const ALSO_WRITTEN: ReadonlyMap<string, string> = new Map([
  ["defence", "defense"],
  ["movement", "move"],
  ["points", "cost"],
  ["pts", "cost"],
  ["weaponrange", "range"],
  ["ability", "abilities"],
  ["unittype", "type"],
  ["types", "type"],
  ["variants", "supplemental_abilities"],
]);

/** Keys of the author's files that play has no use for. */
const LORE = /^_|^(?:lore|notes?|tactics|keywords|.*tags|.*scenarios|weapons?_note|desc_.*)$/;

function keyFor(given: string, part: Part): string | undefined {
  if (KEYS[part].includes(given)) return given;
  const wanted = nameKey(ALSO_WRITTEN.get(nameKey(given)) ?? given);
  return given.startsWith("_") ? undefined : KEYS[part].find((known) => nameKey(known) === wanted);
}

function unread(given: string, mend: string, place: Place): Warning {
  return { code: "unread-key", message: `"${given}" is not read. ${mend}`, ...place };
}

/**
 * A warning for each near miss among the keys of the units that a roster carries. None is read as the key that it
 * resembles, since its value could then keep a stored roster from opening.
 */
export function unreadKeys(json: JsonFile, list: "units" | "roster"): Warning[] {
  function search(value: unknown, part: Part, path: Path): Warning[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => search(item, part, [...path, index]));
    return Object.entries(isRecord(value) ? value : {}).flatMap(([given, inner]) => {
      const key = keyFor(given, part);
      const held = HOLDS.get(given);
      if (key === given) return held ? search(inner, held, [...path, given]) : [];
      const mend = key ? `Did you mean "${key}"?` : mendFor(given, part);
      return mend ? unread(given, mend, json.placeOf([...path, given])) : [];
    });
  }
  return isRecord(json.data) ? search(json.data[list], "unit", [list]) : [];
}

/** A faction file with its keys in the case and spelling that are read, and a warning for each near miss. */
export function withPlainKeys(json: JsonFile): { json: JsonFile; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const written = new Map<string, string>();

  function tidy(value: unknown, part: Part, path: Path, from: Path): unknown {
    if (Array.isArray(value)) return value.map((item, index) => tidy(item, part, [...path, index], [...from, index]));
    if (!isRecord(value)) return value;
    const entries = new Map<string, unknown>();
    for (const [given, inner] of Object.entries(value)) {
      const key = keyFor(given, part);
      const place = () => json.placeOf([...from, given]);
      if (key && entries.has(key)) {
        throw new InputError("duplicate-key", `"${given}" gives "${key}" a second time. Keep one of the two.`, place());
      }
      const mend = key ? undefined : mendFor(given, part);
      if (mend) warnings.push(unread(given, mend, place()));
      if (key && key !== given) written.set(JSON.stringify([...path, key]), given);
      const held = key && HOLDS.get(key);
      entries.set(key ?? given, held ? tidy(inner, held, [...path, key], [...from, given]) : inner);
    }
    return Object.fromEntries(entries);
  }

  const data = tidy(json.data, "faction", [], []);
  const asWritten = (path: Path): Path =>
    path.map((step, index) => written.get(JSON.stringify(path.slice(0, index + 1))) ?? step);
  return { json: { data, placeOf: (path) => json.placeOf(asWritten(path)) }, warnings };
}

function mendFor(key: string, part: Part): string | undefined {
  if (LORE.test(key) || !["unit", "option", "composition"].includes(part)) return undefined;
  if (part !== "composition" && KEYS.composition.some((known) => nameKey(known) === nameKey(key))) {
    return 'Put it inside "composition".';
  }
  if (part === "unit" && /^(?:limit|max)$/i.test(key)) return 'Did you mean "max_count"?';
  if (/^(?:stats|profile)$/i.test(key)) return "Put each stat beside the name.";
  const [near] = nearestNames(
    key,
    KEYS[part].filter((known) => Math.abs(known.length - key.length) <= 2),
  );
  return near && `Did you mean "${near}"?`;
}
