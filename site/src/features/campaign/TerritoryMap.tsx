import type { Standing } from "coffin-canyon/campaign";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RuleLink } from "../../ui/RuleLink.tsx";
import { holderStyle, layOut, lookOf, REGION } from "./map.ts";

interface TerritoryMapProps {
  readonly standing: Standing;
  readonly onBattle: (territory: string) => void;
}

/** The Territories as one land, coloured by State and flagged by holder. */
export function TerritoryMap({ standing, onBattle }: TerritoryMapProps): JSX.Element {
  const { territories, figures } = standing;
  const [pickedAt, setPickedAt] = useState(-1);
  const caption = useRef<HTMLElement>(null);
  const picked = territories[pickedAt];
  const { width, height, regions } = layOut(territories.length);
  const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

  useLayoutEffect(() => {
    if (pickedAt >= 0) caption.current?.scrollIntoView({ block: "nearest" });
  }, [pickedAt]);

  return (
    <figure class="campaign-map" aria-label="Map of the Territories">
      <div class="campaign-land">
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {[...new Set(territories.map(({ state }) => state))].map((state) => (
            <pattern key={state} id={`state-${state}`} width="26" height="22" patternUnits="userSpaceOnUse">
              <path d={lookOf(state)[1]} />
            </pattern>
          ))}
          {regions.map(({ outline }) => (
            <polygon key={outline} class="campaign-cliff" points={outline} />
          ))}
          {territories.map(({ name, state, damaged }, at) => (
            <g key={name}>
              <polygon data-territory={name} points={regions[at]?.outline} fill={lookOf(state)[0]} />
              <polygon class="campaign-border" points={regions[at]?.outline} fill={`url(#state-${state})`} />
              {damaged && <path class="campaign-crack" d={`M${regions[at]?.centre.join(" ")}m8-52l-9 9 7 6-8 9`} />}
            </g>
          ))}
          {picked && <polygon class="campaign-picked" points={regions[pickedAt]?.outline} />}
        </svg>
        {territories.map(({ name, state, controller, damaged, carryOver }, at) => {
          const [x, y] = regions[at]?.centre ?? [0, 0];
          const box = {
            left: percent(x, width),
            top: percent(y, height),
            width: percent(REGION.width, width),
            height: percent(REGION.height, height),
          };
          return (
            <button
              key={name}
              type="button"
              style={{ ...box, ...holderStyle(standing, controller) }}
              aria-pressed={at === pickedAt}
              onClick={() => setPickedAt(at === pickedAt ? -1 : at)}
            >
              <strong>{name}</strong>
              <span>
                {figures.states.find(({ id }) => id === state)?.name}
                {damaged && ", damaged"}
                {carryOver.length > 0 && " ✦"}
              </span>
              {controller && <span class="campaign-flag">{controller}</span>}
            </button>
          );
        })}
      </div>
      <figcaption ref={caption} aria-live="polite">
        {picked ? (
          <>
            <div>
              <strong>{picked.name}</strong>: <RuleLink rule={`canyon-state/${picked.state}`} />
              {picked.damaged && ", damaged"}. {picked.controller ? `${picked.controller} holds it.` : "Unclaimed."}
              {picked.carryOver.map((text, at) => (
                <p key={at}>✦ {text}</p>
              ))}
            </div>
            {!standing.winner && (
              <button type="button" class="button primary no-print" onClick={() => onBattle(picked.name)}>
                Battle here
              </button>
            )}
          </>
        ) : (
          <span class="hint">
            Tap a Territory to read about it or fight there. Where it lies has no bearing on play.
          </span>
        )}
      </figcaption>
    </figure>
  );
}
