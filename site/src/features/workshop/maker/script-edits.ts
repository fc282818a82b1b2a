import type { Point } from "coffin-canyon";
import type { ExampleScript, RuleReport, ScriptStep } from "coffin-canyon/workshop";

export type ScriptModel = ExampleScript["models"][string];
export type Piece = NonNullable<ExampleScript["terrain"]>[number];

const NAMES: Readonly<Record<string, readonly string[]>> = {
  a: ["gunhand", "deputy", "drover", "preacher"],
  b: ["rustler", "bandit", "drifter", "lookout"],
};

/** Two models in contact, the first holding the rule or standing in it. */
export function firstScript(rule: RuleReport | undefined): ExampleScript {
  const held = rule?.kind === "ability" || rule?.kind === "unit-type" ? ` ${rule.name}` : "";
  return {
    title: `${rule?.name ?? "The rule"} at work`,
    models: {
      gunhand: { side: "a", card: `Q3 R12${held}`, at: [10, 10] },
      rustler: { side: "b", card: "Q4", at: [11, 10] },
    },
    ...(rule?.kind === "trait" && { terrain: [{ id: "ground", is: [rule.name], rect: [7, 8, 3.5, 4] }] }),
    steps: [],
  };
}

export function withModel(script: ExampleScript, id: string, change: Partial<ScriptModel>): ExampleScript {
  const model = script.models[id];
  return model ? { ...script, models: { ...script.models, [id]: { ...model, ...change } } } : script;
}

export function withPiece(script: ExampleScript, id: string, change: Partial<Piece>): ExampleScript {
  return { ...script, terrain: script.terrain?.map((piece) => (piece.id === id ? { ...piece, ...change } : piece)) };
}

/** Undefined once a side has as many models as there are names. */
export function withNewModel(script: ExampleScript, side: string): [ExampleScript, string] | undefined {
  const names = NAMES[side] ?? [];
  const index = names.findIndex((name) => !script.models[name]);
  const id = names[index];
  const at: Point = [side === "a" ? 7 : 16, 6 + index * 2];
  return id ? [{ ...script, models: { ...script.models, [id]: { side, card: "Q3", at } } }, id] : undefined;
}

export function withNewPiece(script: ExampleScript): [ExampleScript, string] {
  const { terrain = [] } = script;
  let number = 1;
  while (terrain.some(({ id }) => id === `ground-${number}`)) number++;
  const id = `ground-${number}`;
  return [{ ...script, terrain: [...terrain, { id, is: ["Cover"], rect: [13, 8, 3, 4] }] }, id];
}

/** The table without a model or a piece. Play is cut off at the first step that names it. */
export function without(script: ExampleScript, id: string): ExampleScript {
  const cut = script.steps.findIndex((step) => Object.values(step).includes(id));
  const terrain = script.terrain?.filter((piece) => piece.id !== id);
  return {
    title: script.title,
    models: Object.fromEntries(Object.entries(script.models).filter(([each]) => each !== id)),
    ...(terrain?.length ? { terrain } : {}),
    steps: cut < 0 ? script.steps : script.steps.slice(0, cut),
  };
}

/** Puts a model's base, or the middle of a piece, at a point. */
export function placed(script: ExampleScript, id: string, [x, y]: Point): ExampleScript {
  const [, , width = 0, height = 0] = script.terrain?.find((piece) => piece.id === id)?.rect ?? [];
  return script.models[id]
    ? withModel(script, id, { at: [x, y] })
    : withPiece(script, id, { rect: [Math.max(0, x - width / 2), Math.max(0, y - height / 2), width, height] });
}

export function withLastStep(script: ExampleScript, change: Partial<ScriptStep>): ExampleScript {
  const step = Object.entries({ ...script.steps.at(-1), ...change }).filter(([, value]) => value !== undefined);
  return { ...script, steps: script.steps.with(-1, Object.fromEntries(step)) };
}

/** A next step as its button names it. */
export function labelOf({ activate, attack, use, reveal, target, to, with: weapon }: ScriptStep): string {
  if (activate) return `Activate ${activate}`;
  if (reveal) return `Reveal ${reveal}`;
  if (attack) return `${weapon === "ranged" ? "Shoot" : "Fight"} ${attack}`;
  if (!use) return "End the activation";
  return `Use ${use}${target ? ` on ${target}` : ""}${to ? ` at ${to.map((inches) => inches.toFixed(1)).join(", ")}` : ""}`;
}
