import { automation, compiled, type Rules } from "@coffin-canyon/engine";
import type { Traits } from "../faction/types.ts";
import { vocabularyOf } from "../faction/vocabulary.ts";
import { displayName, nameKey } from "../names.ts";
import type { RuleText, RuleTexts } from "./rule-texts.ts";

/** Whether the engine plays an ability or a Unit Type, in whole or in part. */
export function isPlayed(id: string, rules: Rules | undefined): boolean {
  if (Object.hasOwn(automation, id) && automation[id]?.level !== "table") return true;
  // `automation` knows only the built-in book, and not what another lays over it.
  const { bindings = [], action, grants } = compiled(rules).coded.get(id)?.definition ?? {};
  return bindings.length > 0 || Boolean(action ?? grants);
}

const COUNTED = /\b(X (?:automatic )?(?:hit|point|inch))e?s\b/g;

/** A rule's text with its X filled in. An ability made in code brings its own. */
export function textFor(id: string, x: number | undefined, texts: RuleTexts, rules: Rules | undefined): RuleText {
  const { custom, nameOf } = compiled(rules);
  const own = custom.find((ability) => ability.id === id);
  const found = (own && { name: own.name, text: own.text }) ?? (Object.hasOwn(texts, id) ? texts[id] : undefined);
  const rule = found ?? { name: nameOf(id), text: "" };
  if (x === undefined) return rule;
  const text = x === 1 ? rule.text.replace(COUNTED, "$1") : rule.text;
  return { ...rule, text: text.replace(/\bX\b/g, String(x)) };
}

/** A unit's abilities, weapon properties and flags, parted by whether the engine plays them. */
export interface Coverage {
  readonly played: readonly string[];
  /** `text` is null where nobody has defined the name. */
  readonly reminders: readonly { readonly name: string; readonly text: string | null }[];
}

export function coverageOf(traits: Traits, texts: RuleTexts, rules: Rules | undefined): Coverage {
  const words = vocabularyOf(rules);
  const played = [
    ...new Set([...traits.abilities.map(({ id }) => id).filter((id) => isPlayed(id, rules)), ...traits.flags]),
  ];
  const left = [
    ...traits.abilities
      .filter(({ id }) => !played.includes(id))
      .map((ability) => textFor(ability.id, compiled(rules).xOf(ability), texts, rules))
      .map(({ name, text }) => ({ name, text })),
    ...traits.unknown
      .filter(({ kind, name }) => kind === "ability" && !words.flag(name))
      .map(({ name, text, supplied }) => ({ name: displayName(name), text: supplied ? text : null })),
  ];
  const named = [...played, ...traits.types, ...left.map(({ name }) => name)].map(nameKey);
  const flags = traits.otherFlags.filter((flag) => !named.includes(nameKey(flag)));
  return { played, reminders: [...left, ...flags.map((flag) => ({ name: displayName(flag), text: null }))] };
}
