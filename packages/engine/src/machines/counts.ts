/** What the activation machine's own actions do to the Actions that are left. */
export const COUNTS = {
  grantActions: (_left: number, event: object): number => {
    const { actions = 0, lost = 0 } = event as { readonly actions?: number; readonly lost?: number };
    return Math.max(0, actions - lost);
  },
  spendAction: (left: number): number => left - 1,
  forfeitActions: (): number => 0,
};

/** The activation machine asks only whether an Action is left, so that is all that tells two of its states apart. */
export function activationKey(phase: string, waiting: boolean, hasAction: boolean): string {
  return `${phase}${waiting ? " waiting" : ""}${hasAction ? " with an Action" : ""}`;
}
