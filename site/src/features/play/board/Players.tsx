import type { Action } from "coffin-canyon";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Check, Select } from "../fields.tsx";
import { Withdrawal } from "../game/Withdrawal.tsx";
import { ReferenceContext } from "../reference.ts";
import type { Session } from "../session/session.ts";

export function LevelField({ level, onChange }: { level: string; onChange: (level: string) => void }): JSX.Element {
  const { levels } = useContext(ReferenceContext);
  return (
    <div>
      <Select label="The bot’s level" options={levels} value={level} onChange={onChange} />
      <span class="hint">{levels.find(({ id }) => id === level)?.summary}</span>
    </div>
  );
}

interface PlayersProps {
  readonly session: Session;
  readonly keep: (session: Session) => void;
  readonly act: (action: Action) => void;
}

/** Which sides the bot plays and how well, and a way to give up. */
export function Players({ session, keep, act }: PlayersProps): JSX.Element {
  const { game, bots, level } = session;
  const setBot = (side: string, isBot: boolean): void =>
    keep({ ...session, bots: isBot ? [...bots, side] : bots.filter((id) => id !== side) });
  return (
    <details class="card play-fold">
      <summary>Players</summary>
      {bots.length > 0 && <LevelField level={level} onChange={(next) => keep({ ...session, level: next })} />}
      {game.state.sides.map((side) => (
        <div key={side.id} class="row">
          <Check
            label={`The bot plays ${side.name}`}
            value={bots.includes(side.id)}
            onChange={(isBot) => setBot(side.id, isBot)}
          />
          {!bots.includes(side.id) && <Withdrawal game={game} side={side} act={act} />}
        </div>
      ))}
    </details>
  );
}
