import type { Action, Game, SideView } from "coffin-canyon";
import type { JSX } from "preact";
import { askFirst } from "../../../ui/ask-first.tsx";

interface WithdrawalProps {
  readonly game: Game;
  readonly side: SideView;
  readonly act: (action: Action) => void;
}

/** Gives the game up for one side, after asking. */
export function Withdrawal({ game, side: { id, name, withdrew }, act }: WithdrawalProps): JSX.Element | null {
  async function withdraw(): Promise<void> {
    const detail = "Its models leave the table, and it takes no further part.";
    if (await askFirst({ title: `Withdraw ${name}?`, detail, confirm: "Withdraw" }))
      act({ type: "withdraw", side: id });
  }
  if (withdrew || game.result) return null;
  return (
    <button type="button" class="button small danger" onClick={withdraw}>
      Withdraw {name}
    </button>
  );
}
