import { createGame, type Game, type ObjectiveKind, type Scoring, type TerrainTag } from "coffin-canyon";
import { createStore } from "../../../lib/storage.ts";
import { type Force, muster, nameCards, nameGiver, STARTERS } from "../forces.ts";
import { newRules } from "../new-rules.ts";
import { seedFrom } from "../seed.ts";
import { newSession, type Session } from "../session/session.ts";
import { isShapedLike } from "../shapes.ts";

export interface SideDraft {
  readonly name: string;
  readonly force: Force;
  readonly spareParts: string;
}

/** The set-up form of a game at a real table, as it was typed. */
export interface Draft {
  readonly sides: readonly SideDraft[];
  readonly terrain: readonly { readonly name: string; readonly is: readonly TerrainTag[] }[];
  readonly objectives: readonly { readonly name: string; readonly kind: ObjectiveKind }[];
  readonly ownDice: boolean;
  readonly seed: string;
  /** The place in `sides` of the side that goes first, or empty to leave it to the rule. */
  readonly first: string;
  readonly rounds: string;
  readonly objectivePoints: string;
  readonly killPoints: string;
  readonly cascade: boolean;
  readonly extraction: boolean;
  readonly rulings: Readonly<Record<string, string>>;
}

export const SIDE_NAMES = ["Red", "Blue", "Green", "Purple"];

export function newSide(place: number): SideDraft {
  return { name: "", force: { text: STARTERS[place + 1]?.text ?? "", file: "" }, spareParts: "" };
}

export function nameOfSide({ name }: SideDraft, place: number): string {
  return name.trim() || (SIDE_NAMES[place] ?? `Side ${place + 1}`);
}

export const FRESH_DRAFT: Draft = {
  sides: [newSide(0), newSide(1)],
  terrain: [],
  objectives: [],
  ownDice: true,
  seed: "",
  first: "",
  rounds: "",
  objectivePoints: "",
  killPoints: "",
  cascade: false,
  extraction: false,
  rulings: {},
};

const SHAPE: Draft = {
  ...FRESH_DRAFT,
  terrain: [{ name: "", is: ["cover"] }],
  objectives: [{ name: "", kind: "marker" }],
};

export const draftStore = createStore({
  name: "play-table-setup",
  version: 1,
  parse(data) {
    if (!isShapedLike(data, SHAPE)) throw new Error("It is not a set-up.");
    return data as Draft;
  },
});

function scoringOf({ objectivePoints, killPoints }: Draft): Scoring[] {
  const held = (["control", "extracted"] as const).map((what) => ({ for: what, points: Number(objectivePoints) }));
  return [...held, { for: "destroyed", points: Number(killPoints) } as const].filter(({ points }) => points > 0);
}

/** The game that a draft describes. Throws with a message for the reader where it cannot be played. */
function gameFrom(draft: Draft): Game {
  const giveSideName = nameGiver();
  const sides = draft.sides.map((side, place) => {
    const name = giveSideName(nameOfSide(side, place));
    const mustered = muster(side.force);
    if ("error" in mustered) throw new Error(`${name}: ${mustered.error}`);
    return { id: `side-${place + 1}`, name, spareParts: Number(side.spareParts), cards: mustered.cards };
  });
  const giveName = nameGiver();
  const cards = nameCards(sides, giveName);
  const scoring = scoringOf(draft);
  const first = draft.first && sides[Number(draft.first)]?.id;
  return createGame(
    {
      board: "table",
      sides: sides.map(({ id, name, spareParts }) => ({ id, name, spareParts })),
      models: Object.fromEntries(
        sides.flatMap(({ id }, place) => (cards[place] ?? []).map((card) => [card.name, { side: id, card }])),
      ),
      terrain: draft.terrain.map(({ name, is }) => ({ id: giveName(name.trim() || "Terrain"), is })),
      objectives: draft.objectives.map(({ name, kind }) => ({ id: giveName(name.trim() || "Objective"), kind })),
      victory: {
        ...(Number(draft.rounds) > 0 && { rounds: Number(draft.rounds) }),
        ...(scoring.length > 0 && { scoring }),
      },
      options: { cascade: draft.cascade, extraction: draft.extraction },
      ...(first && { first }),
    },
    {
      seed: seedFrom(draft.seed),
      rules: newRules(draft.rulings),
      ...(draft.ownDice && { dice: "manual" }),
    },
  );
}

export function tableSession(draft: Draft, isTally = false): Session {
  return newSession(gameFrom(draft), { form: draft, isTally });
}

/** A new game with the same set-up, where that is known. */
export function tableRematch({ form, isTally }: Session): Session | null {
  return isShapedLike(form, SHAPE) ? tableSession(form as Draft, isTally) : null;
}
