import type { JSX } from "preact";
import { Notice } from "../../../ui/Notice.tsx";
import type { Reading } from "../calls.ts";
import type { Shared } from "../keeping/link.ts";
import { reader } from "../remote.ts";
import { useAnswer } from "../use-answer.ts";
import { ErrataList } from "./Errata.tsx";

interface LinkOfferProps {
  readonly shared: Shared;
  /** The name of the house rules that are on already. */
  readonly replaces: string | undefined;
  /** With a reading, they are to be switched on as well as kept. */
  readonly onTake: (reading?: Reading) => void;
  readonly onDecline: () => void;
}

/** House rules that came by a link. Nothing is kept or switched on until the reader says so. */
export function LinkOffer({ shared, replaces, onTake, onDecline }: LinkOfferProps): JSX.Element {
  const { name, drafts } = shared;
  const { value, fault, isStale } = useAnswer(
    () => Promise.all([reader("read", drafts, undefined), reader("errata", drafts, name)]),
    [shared],
  );
  const [reading, errata] = (!isStale && !fault && value) || [];
  const idle = reading?.reports.flatMap(({ rules, isLeftOut }) =>
    rules.filter((rule) => isLeftOut || (rule.isChanged && !rule.isFollowed)),
  );
  return (
    <section class="card stack workshop-column" aria-label="House rules from a link">
      <p class="eyebrow">Someone has sent you house rules</p>
      <h2>{name}</h2>
      <p>
        They are not the game's rules. If you switch them on, examples, odds, cards and new games in this browser follow
        them until you switch them off.
        {replaces !== undefined && ` They take the place of "${replaces}", which is kept.`}
      </p>
      {fault && <Notice tone="error">{fault}</Notice>}
      {errata ? <ErrataList entries={errata.entries} /> : !fault && <p class="hint">Reading them…</p>}
      {idle && idle.length > 0 && (
        <Notice tone="warning">
          The engine does not play these as written: {idle.map((rule) => rule.name).join(", ")}.
        </Notice>
      )}
      <p class="row">
        <button type="button" class="button primary" disabled={!reading} onClick={() => onTake(reading)}>
          Switch them on
        </button>
        <button type="button" class="button" onClick={() => onTake()}>
          Only keep a copy
        </button>
        <button type="button" class="button quiet" onClick={onDecline}>
          No thanks
        </button>
      </p>
    </section>
  );
}
