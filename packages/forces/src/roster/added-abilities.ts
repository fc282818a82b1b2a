import { adaptationsOf, adaptedTo, type Card, parseCard, type Rules, toTag } from "@coffin-canyon/engine";
import { didYouMean } from "@coffin-canyon/rulebook/core";
import type { Warning } from "../faction/types.ts";
import { splitX, type Vocabulary, vocabularyOf } from "../faction/vocabulary.ts";
import type { RosterEntry } from "./types.ts";

const isDefined = (name: string, words: Vocabulary): boolean =>
  Boolean(words.ability(name) ?? words.ability(splitX(name).bare) ?? words.flag(name));

/** A card with more abilities. One that it has already takes the X given here. */
export function withAbilities(card: Card, names: readonly string[], rules: Rules | undefined): Card {
  const words = vocabularyOf(rules);
  const added = parseCard(`Q1, ${names.filter((name) => isDefined(name, words)).join(", ")}`, rules);
  const tags = [...new Set([...(card.tags ?? []), ...names.filter((name) => !isDefined(name, words)).map(toTag)])];
  const abilities = new Map(card.abilities.map((ability) => [ability.id, ability]));
  for (const ability of added.abilities) abilities.set(ability.id, { ...abilities.get(ability.id), ...ability });
  return {
    ...card,
    abilities: [...abilities.values()],
    flags: [...new Set([...card.flags, ...added.flags])],
    ...adaptedTo([...adaptationsOf(card), ...adaptationsOf(added)]),
    ...(tags.length > 0 && { tags }),
  };
}

/** An opponent should know of an ability that was not paid for, and a player of one that does nothing. */
export function addedWarnings({ unit, pick, card }: RosterEntry, words: Vocabulary): Warning[] {
  return (pick.abilities ?? []).flatMap((name) => {
    if (isDefined(name, words)) {
      return unit ? { code: "added-ability", message: `${card.name} is given ${name}, at no cost.` } : [];
    }
    return {
      code: "unknown-name",
      message: `No rule is called "${name}", so it is only a tag.${didYouMean(name, words.abilityNames)}`,
    };
  });
}
