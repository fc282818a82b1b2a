import { titles } from "@coffin-canyon/definitions/titles";
import { type Citation, type GameEvent, type Line, signed } from "./events.ts";

function marked(text: string, { ruling }: Citation): string {
  if (!ruling) return text;
  const title = titles["coffin-canyon"]?.[ruling] ?? titles.supplement?.[ruling] ?? ruling.replaceAll("-", " ");
  return `${text} (ruling “${title}”)`;
}

function describeSum(title: string, lines: readonly Line[]): string[] {
  return lines
    .filter(({ amount, withheld }) => amount !== 0 || withheld)
    .map((line) => {
      const text = line.withheld ? `not applied: ${line.withheld}` : `${signed(line.amount)} ${line.label}`;
      return `  ${title}: ${marked(text, line)}`;
    });
}

/** An event as lines of text: what happened, then, indented, each die and point behind it. Rulings are marked as such. */
export function explain(event: GameEvent): string[] {
  const head = marked(event.text, event);
  if (event.type === "roll") return [head, ...describeSum("dice", event.pool)];
  if (event.type !== "attack") return [head];
  return [
    head,
    ...describeSum("Successes", event.successes.length > 1 ? event.successes : []),
    ...describeSum("Defense", event.defense),
    ...describeSum("damage", event.damage),
  ];
}
