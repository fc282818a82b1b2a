// Words that stand on their own, but may as well point back to what the rule has just said.
import type { Description } from "../../core/index.ts";
import { stop } from "../stop.ts";
import type { Models, Part, Ref, Said } from "../syntax.ts";
import { isSpatial, mentions } from "./facts.ts";
import { type Frame, isAt } from "./frame.ts";

const namedBy = (part: Part): Ref | undefined =>
  part.part === "subject" ? part.who : part.part === "verb" ? part.object : undefined;
const isPlaced = ({ facts }: Models): boolean => facts.some(isSpatial);
const sideSaid = ({ facts }: Models): string | undefined =>
  facts.find(({ is }) => is === "friend" || is === "enemy")?.is;

/** After "enemies within 3 inches", "Shaken enemies" may be some of those, or all on the table. */
export function refuseLooseGroup(parts: readonly Part[]): void {
  const groups = parts
    .map(namedBy)
    .flatMap((who) =>
      who?.ref === "models" && !who.party && !who.event && (who.plural || who.count === "all") ? [who] : [],
    );
  for (const [index, group] of groups.entries()) {
    const side = sideSaid(group);
    const takesIn = (earlier: Models): boolean => isPlaced(earlier) && (!side || (sideSaid(earlier) ?? side) === side);
    if (!isPlaced(group) && groups.slice(0, index).some(takesIn))
      stop(group, "This may be some of the models named before, or all on the table. Say again where they have to be.");
  }
}

/** After an attack, "has taken damage" may be from that attack or from any. */
export function refuseLooseWound({ clauses }: Description, words: Said["words"]): void {
  const said = words.find(
    ({ word }, at) =>
      /^(?:lost|taken|suffered)$/.test(word) &&
      words[at - 1]?.word !== "already" &&
      /^(?:any|damage|quality)$/.test(words[at + 1]?.word ?? ""),
  );
  if (said && clauses.some((clause) => clause.when.startsWith("after-attack") && mentions(clause, "wounded")))
    stop({ words: [said] }, 'Say "when it deals damage" or "takes damage" for this attack, or "is wounded" for any.');
}

/** Once something at a distance has been hit or chosen, "enemies within 2 inches" may be around that. */
export function refuseLooseCentre(models: Models, frame: Frame): void {
  const isShot = isAt(frame, "hits", "deals-damage", "destroys") && mentions([frame.if, frame.openings], "ranged");
  const isElsewhere = isShot || frame.choose || frame.scene.watched === "that";
  if (isElsewhere && models.facts.some(({ is, of }) => (is === "within" || is === "adjacent") && !of))
    stop(models, 'It does not say what this is measured from. Add "of this model", or name the other.');
}
