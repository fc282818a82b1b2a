const KEY = "coffin-canyon:house-rules";

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Whether house rules are switched on, told without loading anything. */
export function hasHouseRules(): boolean {
  return stored() !== null;
}

/** Shows the banner while house rules are on. Nothing is loaded for it while they are off. */
export function enableHouseRules(): void {
  const first = stored();
  // The workshop follows the switch by itself.
  const isLive = document.querySelector("[data-follows-house-rules]") !== null;
  const show = async (): Promise<void> =>
    (await import("../features/house-rules/banner.ts")).showHouseRules(!isLive && stored() !== first);
  if (first !== null) show();
  addEventListener("storage", ({ key }) => key === KEY && show());
  addEventListener("pageshow", ({ persisted }) => persisted && stored() !== first && show());
}
