import type { GameView } from "coffin-canyon";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";

type Charts = typeof import("../machines/GameMachines.tsx");

/** The game's machines, behind a fold. The code that draws them loads when it is first opened. */
export function Machines({ state }: { readonly state: GameView }): JSX.Element {
  const [charts, setCharts] = useState<Charts | "failed">();
  const fold = useRef<HTMLDetailsElement>(null);
  function load(): void {
    if (fold.current?.open) import("../machines/GameMachines.tsx").then(setCharts, () => setCharts("failed"));
  }
  // Opening the fold may be the very touch that brought the example to life.
  useEffect(load, []);
  return (
    <details ref={fold} onToggle={load}>
      <summary>State machines</summary>
      {charts === "failed" ? (
        <Notice tone="error">The charts could not be loaded. Check your connection, then reload the page.</Notice>
      ) : (
        charts && <charts.GameMachines {...{ state }} />
      )}
    </details>
  );
}
