import { stop } from "../stop.ts";
import { type Attack, type Event, isEvent, type Part, type Ref } from "../syntax.ts";

/** In a Terrain Trait, "a model in this terrain" is the model that the rule acts on. */
export function withOccupant(parts: readonly Part[]): Part[] {
  const extra: Part[] = [];
  const isHere = ({ is }: { is: string }): boolean => is === "here";
  function occupant(ref: Ref | undefined | null, isImplied: boolean): Ref | undefined {
    if (ref?.ref !== "models" || !(isImplied || ref.facts.some(isHere))) return ref ?? undefined;
    const { words } = ref;
    const facts = ref.facts.filter((fact) => !isHere(fact));
    if (facts.some(({ is }) => is === "friend" || is === "enemy") || ref.bounds || ref.count === "one")
      stop(ref, "Terrain takes no side, and picks no model.");
    if (facts.length > 0)
      extra.push({ part: "when", word: "if", says: [{ who: { ref: "self", words }, facts, words }], words });
    return { ref: "self", words };
  }
  const attack = <Each extends Attack>(each: Each): Each => ({
    ...each,
    by: occupant(each.by, false),
    on: occupant(each.on, false),
  });
  const event = (each: Event): Event => ({
    ...attack({
      ...each,
      [each.subject]: occupant(each[each.subject], each.event === "enters" || each.where.some(isHere)),
    }),
    where: each.where.filter((fact) => !isHere(fact)),
  });
  const changed = parts.map((part): Part => {
    if (part.part === "subject") return { ...part, who: occupant(part.who, false) ?? part.who };
    if (part.part === "verb") return { ...part, object: occupant(part.object, false) };
    if (part.part === "scope")
      return { ...part, attack: part.attack && attack(part.attack), other: occupant(part.other, false) };
    if (part.part !== "when") return part;
    return {
      ...part,
      says: part.says.map((said) =>
        isEvent(said)
          ? event(said)
          : "facts" in said
            ? {
                ...said,
                who: occupant(said.who, said.facts.some(isHere)),
                facts: said.facts.filter((fact) => !isHere(fact)),
              }
            : said,
      ),
    };
  });
  return [...extra, ...changed];
}

/** "A model has +1 Defense while it is in this terrain" places its subject. */
export function withPlacedSubject(parts: readonly Part[]): Part[] {
  const places = (part: Part): boolean =>
    part.part === "when" &&
    part.word !== "unless" &&
    part.says.some(
      (said) => "facts" in said && said.who?.ref !== "models" && said.facts.some(({ is }) => is === "here"),
    );
  if (!parts.some(places)) return [...parts];
  return parts.map((part) =>
    part.part === "subject" && part.who.ref === "models"
      ? { ...part, who: { ...part.who, facts: [...part.who.facts, { is: "here" }] } }
      : part,
  );
}
