import { type Action, scenarios } from "coffin-canyon";
import type { JSX } from "preact";
import { Check } from "../fields.tsx";
import type { Session } from "../session.ts";
import { Briefing } from "./Briefing.tsx";

interface PlayersProps {
  readonly session: Session;
  readonly keep: (session: Session) => void;
  readonly act: (action: Action) => void;
}

/** The scenario's goals, which sides the bot plays, and a way to give up. */
export function Players({ session, keep, act }: PlayersProps): JSX.Element {
  const { game, bots } = session;
  const scenario = scenarios.find(({ id }) => id === session.scenario);
  const setBot = (side: string, isBot: boolean): void =>
    keep({ ...session, bots: isBot ? [...bots, side] : bots.filter((id) => id !== side) });
  return (
    <details class="card play-fold">
      <summary>Goals and players</summary>
      {scenario && <Briefing scenario={scenario} />}
      {game.state.sides.map(({ id, name, withdrew }) => (
        <div key={id} class="row">
          <Check label={`The bot plays ${name}`} value={bots.includes(id)} onChange={(isBot) => setBot(id, isBot)} />
          {!bots.includes(id) && !withdrew && !game.result && (
            <button type="button" class="button small danger" onClick={() => act({ type: "withdraw", side: id })}>
              Withdraw {name}
            </button>
          )}
        </div>
      ))}
    </details>
  );
}
