import type { Warning } from "coffin-canyon/forces";
import type { JSX } from "preact";

const SHOWN_AT_ONCE = 3;

/** Things to look at twice. Many are folded away until asked for. */
export function Warnings({
  title,
  warnings,
}: {
  readonly title: string;
  readonly warnings: readonly Warning[];
}): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details class="notice warning" open={warnings.length <= SHOWN_AT_ONCE || undefined}>
      <summary>
        {warnings.length} {warnings.length === 1 ? "thing" : "things"} to check {title}
      </summary>
      <ul>
        {warnings.map(({ line, message }) => (
          <li key={`${line} ${message}`}>{line ? `Line ${line}: ${message}` : message}</li>
        ))}
      </ul>
    </details>
  );
}
