import { facts } from "@coffin-canyon/definitions/facts";
import { type BookFacts, InputError, type Need, readNumbers, toId } from "@coffin-canyon/rulebook/core";
import { readModifiers, readResources } from "./prices.ts";

/** A resource and its base price. */
export interface Resource {
  readonly id: string;
  readonly name: string;
  readonly credits: number;
  /** Whether the price is only the least, as in "12+". Such a resource is not a basic one. */
  readonly orMore: boolean;
}

/** What a Canyon State does to the price of a resource. */
export interface PriceModifier {
  readonly state: string;
  readonly resource: string;
  readonly factor: number;
}

/** The campaign chapter's figures. A ledger keeps those that it was played under. */
export interface Figures {
  readonly creditsPerVictoryPoint: number;
  readonly creditsPerCrystal: number;
  /** Credits off each reinforcement in a friendly Territory. */
  readonly friendlyDiscount: number;
  /** Free basic resources after a battle in a friendly Territory. */
  readonly friendlyResources: number;
  /** The share of the Territories that ends the campaign. */
  readonly endShare: number;
  readonly states: readonly { readonly id: string; readonly name: string; readonly faction: string | null }[];
  readonly resources: readonly Resource[];
  readonly modifiers: readonly PriceModifier[];
}

const income = {
  id: "death-and-restocking",
  from: "rule",
  reads: {
    creditsPerVictoryPoint: { unit: "credits", cue: /victory point|\bvp\b/ },
    creditsPerCrystal: { unit: "credits", cue: /crystal/ },
  },
} satisfies Need;

const friendly = {
  id: "friendly-territories",
  from: "rule",
  reads: {
    discount: { unit: "credits", cue: /reinforcement/, range: [-1000, 1000] },
    resources: { cue: /(?:free|basic).*resource/ },
  },
} satisfies Need;

const ending = {
  id: "ending-a-campaign",
  from: "rule",
  reads: { share: { cue: /territories/ } },
  strict: true,
} satisfies Need;

export const needs: readonly Need[] = [income, friendly, ending];

/** The figures of the built-in rulebook, with any books laid over it. */
export function readFigures(overlays: readonly BookFacts[] = []): Figures {
  const books = [facts, ...overlays];
  const states = new Map(
    books
      .flatMap(({ rules }) => rules.filter(({ kind }) => kind === "canyon-state"))
      .map(({ id, name, qualifier }) => {
        const faction = qualifier && !toId(qualifier).startsWith("default") ? qualifier : null;
        return [id, { id, name, faction }];
      }),
  );
  const resources = readResources(books);
  const { discount, resources: friendlyResources } = readNumbers(books, friendly);
  const { share } = readNumbers(books, ending);
  if (!(share > 0 && share <= 1)) {
    throw new InputError(
      "invalid-number",
      `Ending a Campaign needs a share of the Territories such as ⅔, not ${share}.`,
    );
  }
  return {
    ...readNumbers(books, income),
    // "1 credit less" and "reduced by 1 credit" are the same discount.
    friendlyDiscount: Math.abs(discount),
    friendlyResources,
    endShare: share,
    states: [...states.values()],
    resources,
    modifiers: readModifiers(books, [...states.values()], resources),
  };
}
