import type { Action } from "coffin-canyon";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Die } from "../../../ui/Die.tsx";

interface DicePadProps {
  readonly count: number;
  readonly sides: number;
  readonly act: (action: Action) => void;
}

/** Takes the faces thrown at the table, by tap or by number key, and sends them with the last one. */
export function DicePad({ count, sides, act }: DicePadProps): JSX.Element {
  const possible = Array.from({ length: sides }, (_, index) => index + 1);
  const [faces, setFaces] = useState<number[]>([]);

  function add(face: number): void {
    const dice = [...faces, face];
    setFaces(dice.length < count ? dice : []);
    if (dice.length === count) act({ type: "choose", dice });
  }

  useLayoutEffect(() => {
    function onKey({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || (target instanceof Element && target.closest("input, textarea, select")))
        return;
      if (possible.includes(Number(key))) add(Number(key));
      if (key === "Backspace") setFaces(faces.slice(0, -1));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <>
      <div class="dice play-thrown" role="status">
        <span class="visually-hidden">
          {faces.length} of {count} entered
        </span>
        {Array.from({ length: count }, (_, slot) => faces[slot]).map((face, slot) =>
          face ? <Die key={slot} face={face} /> : <span key={slot} class="die discarded" />,
        )}
      </div>
      <div class="play-pad" data-repeat>
        {possible.map((face) => (
          <button key={face} type="button" aria-label={`Rolled ${face}`} onClick={() => add(face)}>
            <span class="die" data-face={face} />
          </button>
        ))}
      </div>
      <div class="play-buttons">
        <button type="button" class="button" disabled={faces.length === 0} onClick={() => setFaces(faces.slice(0, -1))}>
          Take one back
        </button>
        <button type="button" class="button" onClick={() => act({ type: "choose", option: "roll" })}>
          Roll for me
        </button>
      </div>
    </>
  );
}
