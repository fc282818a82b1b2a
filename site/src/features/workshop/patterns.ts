import type { Draft } from "coffin-canyon/workshop";

/** A rule to start from. Each is read whole, so that an editor begins with something that plays. */
export interface Pattern extends Omit<Draft, "id"> {
  readonly label: string;
}

const ability = (label: string, title: string, text: string): Pattern => ({
  label,
  markdown: `## ${title}\n\n${text}\n`,
});

export const PATTERNS: readonly Pattern[] = [
  ability(
    "A bonus with a catch",
    "Long Iron — Passive",
    "This model rolls +1 die on ranged attacks, unless it has moved.",
  ),
  ability("Something on a hit", "Hamstring — Passive", "When this model hits in melee, the target is Pinned."),
  ability("An aura", "Steady Hand — Passive", "Friendly models within 6 inches roll +1 die on Morale tests."),
  ability("An Action", "Sawbones — Main Action", "Choose a friendly model within 2 inches. It restores 1 Quality."),
  ability("A defense", "Tin Plate — Reactive", "Once per game, when this model would take damage, prevent 1 damage."),
  {
    label: "A Terrain Trait",
    kind: "trait",
    markdown: "### Thorny\n\nA model that ends its activation in this terrain takes 1 damage.\n",
  },
];
