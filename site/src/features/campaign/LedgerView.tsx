import { type Ledger, standingOf } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../../ui/Notice.tsx";
import { RuleLink } from "../../ui/RuleLink.tsx";
import { Factions } from "./Factions.tsx";
import { LapsedNotice, Log } from "./Log.tsx";
import { NewEntry } from "./NewEntry.tsx";
import { TerritoryMap } from "./TerritoryMap.tsx";

interface LedgerViewProps {
  readonly ledger: Ledger;
  readonly onChange: (ledger: Ledger) => void;
}

/** An open campaign: where it stands, forms for the next entry, and the log. */
export function LedgerView({ ledger, onChange }: LedgerViewProps): JSX.Element {
  const standing = useMemo(() => standingOf(ledger), [ledger]);
  const [picked, setPicked] = useState<{ territory: string }>();
  const { winner, territoriesToWin, territories } = standing;
  return (
    <section aria-labelledby="campaign-title">
      <div class="campaign-head">
        <h2 id="campaign-title" tabIndex={-1}>
          {standing.name}
        </h2>
        <nav class="row small no-print" aria-label="In this campaign">
          <a href="#campaign-entry">New entry</a>
          <a href="#campaign-log">Ledger</a>
          <a href="#campaign-shelf">Export or switch</a>
        </nav>
      </div>
      {winner ? (
        <Notice tone="success">{winner} won the campaign.</Notice>
      ) : (
        <p>
          The first faction to hold {territoriesToWin} of the {territories.length} Territories{" "}
          <RuleLink rule="ending-a-campaign">ends the campaign</RuleLink>.
        </p>
      )}
      <LapsedNotice standing={standing} />
      <div class="campaign-columns">
        <TerritoryMap standing={standing} onBattle={(territory) => setPicked({ territory })} />
        <Factions standing={standing} />
        <NewEntry {...{ ledger, standing, picked, onChange }} />
        <Log {...{ ledger, standing, onChange }} />
      </div>
    </section>
  );
}
