import { type Diagnostic, error } from "../diagnostic.ts";
import type { Context } from "./context.ts";

/** Finds rulings that lack an id, a reason or a single default. */
export function checkRulings({ entries }: Context): Diagnostic[] {
  return entries.flatMap(({ body }) => [
    ...body.passages
      .filter(({ text, spans }) => spans[0]?.style === "strong" && /^(?:provisional )?ruling\b/i.test(text))
      .map(({ locate }) => {
        const message = "This ruling has no id, so it is read as the author's rule.";
        return error("faulty-ruling", locate(0), message, "Open it with > **Ruling `some-id`.**");
      }),
    ...body.rulings.flatMap(({ ruling: { id, reason, options, position }, defaults }) => [
      ...(reason === ""
        ? [
            error(
              "faulty-ruling",
              position,
              `The ruling ${id} gives no reason.`,
              "End it with > *Why:* and the reason.",
            ),
          ]
        : []),
      ...(options.length > 0 && defaults !== 1
        ? [
            error(
              "faulty-ruling",
              position,
              `The ruling ${id} has ${defaults} default options.`,
              'Mark exactly one with "(default)".',
            ),
          ]
        : []),
    ]),
  ]);
}
