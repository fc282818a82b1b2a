// The package as it is published, which is what the workers run. Its types come from the source.
function built(name: string): string {
  return new URL(`../packages/coffin-canyon/dist/${name}.js`, import.meta.url).href;
}

export const ENTRY_POINTS = { index: built("index"), node: built("node") };
export const engine: typeof import("../packages/coffin-canyon/src/index.ts") = await import(ENTRY_POINTS.index);
export const node: typeof import("../packages/coffin-canyon/src/node.ts") = await import(ENTRY_POINTS.node);

export function report(what: string, ratio: number, target: { readonly least?: number; readonly most?: number }): void {
  const { least = 0, most = Number.POSITIVE_INFINITY } = target;
  const aim = target.least === undefined ? `${most} at most` : `${least} or more`;
  console.log(
    `${what}: ${ratio.toFixed(2)} times (target ${aim}: ${ratio >= least && ratio <= most ? "met" : "MISSED"})`,
  );
}
