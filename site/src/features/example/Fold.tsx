import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";

interface FoldProps<Code> {
  readonly title: string;
  readonly load: () => Promise<Code>;
  readonly children: (code: Code) => ComponentChildren;
}

/** A part that folds away. The code that draws it loads when it is first opened. */
export function Fold<Code extends object>({ title, load, children }: FoldProps<Code>): JSX.Element {
  const [code, setCode] = useState<Code | "failed">();
  const fold = useRef<HTMLDetailsElement>(null);
  function loadIfOpen(): void {
    if (fold.current?.open) load().then(setCode, () => setCode("failed"));
  }
  // Opening the fold may be the very touch that brought the example to life.
  useEffect(loadIfOpen, []);
  return (
    <details ref={fold} onToggle={loadIfOpen}>
      <summary>{title}</summary>
      {code === "failed" ? (
        <Notice tone="error">This could not be loaded. Check your connection, then reload the page.</Notice>
      ) : (
        code && children(code)
      )}
    </details>
  );
}
