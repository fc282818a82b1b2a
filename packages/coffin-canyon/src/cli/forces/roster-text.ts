import { formatCard, type Rules } from "@coffin-canyon/engine";
import type { PrintedCard, Roster } from "@coffin-canyon/forces";

function heading({ name, faction, budget, cost, cards }: Roster): string {
  const title = faction && faction !== name ? `${name} (${faction})` : name;
  const models = `${cards.length} ${cards.length === 1 ? "model" : "models"}`;
  return `${title}: ${models}, cost ${cost}${budget === null ? ", no budget" : ` of ${budget}`}`;
}

function verdict({ problems, questions = [] }: Roster): string[] {
  return [
    ...questions.map(
      ({ text, taken, isAnswered }, index) =>
        `Question ${index + 1}: ${text} ${isAnswered ? "Answered" : "Taken as"} ${taken}.`,
    ),
    ...(problems.length === 0 ? ["The roster is legal."] : problems.map(({ message }) => `Problem: ${message}`)),
  ];
}

export function rosterText(roster: Roster, rules: Rules): string {
  const lines = roster.entries.flatMap(({ pick, card, count, cost }) => [
    `  ${count} × ${[card.name ?? "Unit", ...(pick.upgrades ?? [])].join(" + ")} [${cost}]: ${formatCard(card, rules)}`,
    ...(card.reminders?.length ? [`      reminders: ${card.reminders.map((one) => one.name).join(", ")}`] : []),
  ]);
  return [heading(roster), ...lines, ...verdict(roster)].join("\n");
}

const ruleLine = (name: string, text = ""): string => `  ${name}: ${text.replaceAll("\n", "\n    ")}`;

export function cardsText(roster: Roster, cards: readonly PrintedCard[]): string {
  const lines = cards.flatMap(({ name, count, card, gear, tags, lines: rules }) => [
    "",
    `${count} × ${name}${card.cost === undefined ? "" : `, ${card.cost} points each`}`,
    `  Quality ${card.quality}, Defense ${card.defense}, Move ${card.move}″, ${card.range ? `Range ${card.range}″` : "Melee"}`,
    ...(gear.length > 0 ? [ruleLine("Carries", gear.join("; "))] : []),
    ...rules.map((rule) => ruleLine(rule.label ? `${rule.name} (${rule.label})` : rule.name, rule.text)),
    ...(tags.length > 0 ? [ruleLine("Tags", tags.join(", "))] : []),
  ]);
  const features = (roster.features ?? []).map(({ name, text }) => ruleLine(name, text));
  return [heading(roster), ...verdict(roster), ...features, ...lines].join("\n");
}
