import { createStore } from "../lib/storage.ts";

// The layout reads this store in an inline script, so that the first paint has the right colours.
const store = createStore({ name: "theme", version: 1, parse: String, isPreference: true });

/** Flips between light and dark. Where storage is blocked, the choice lasts for this page. */
export function switchTheme(): void {
  const root = document.documentElement;
  const theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  root.dataset.theme = theme;
  store.save(theme);
}
