import { useState } from "preact/hooks";

function stored(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A text that this tab alone keeps, through a reload too. */
export function useTabState(name: string, initial: string): [string, (value: string) => void] {
  const key = `coffin-canyon:forces-${name}:1`;
  const [value, setValue] = useState(() => stored(key) ?? initial);
  function set(next: string): void {
    setValue(next);
    try {
      sessionStorage.setItem(key, next);
    } catch {
      // It still lasts as long as the page does.
    }
  }
  return [value, set];
}
