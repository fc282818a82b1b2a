import type { CardLine, PrintedCard, Roster } from "coffin-canyon/forces";
import type { JSX } from "preact";
import { captionOf, type Face, MOST_TRACKS } from "./card-layout.ts";
import { StatLine } from "./StatLine.tsx";
import { pointsOf } from "./TotalBar.tsx";

/** Rules, each with its name, its timing and its text. */
export function RuleLines({ lines }: { readonly lines: readonly CardLine[] }): JSX.Element {
  return (
    <>
      {lines.map(({ name, label, text }, index) => (
        <p key={index} class="forces-rule">
          <strong>{name}.</strong> {label && <em>{label}. </em>}
          {text}
        </p>
      ))}
    </>
  );
}

/** A row of boxes for each model, to cross off as it loses Quality. */
function QualityBoxes({ card: { quality }, count }: PrintedCard): JSX.Element {
  return (
    <div class="forces-tracks" role="img" aria-label={`${quality} boxes of Quality for each model`}>
      {Array.from({ length: Math.min(count, MOST_TRACKS) }, (_, model) => (
        <span key={model}>
          {Array.from({ length: quality }, (_, lost) => (
            <i key={lost}>{quality - lost}</i>
          ))}
        </span>
      ))}
    </div>
  );
}

/** One card of the sheet. Each says whose it is, and whether that roster is legal. */
export function CardFace({ face, roster }: { readonly face: Face; readonly roster: Roster }): JSX.Element {
  const { title, unit, lines, size } = face;
  const cost = unit?.card.cost;
  return (
    <article class="forces-card" style={{ "--type": `${size}pt` }}>
      <header>
        <h3>{title}</h3>
        {unit && (
          <span>
            {[unit.count > 1 && `${unit.count} ×`, cost !== undefined && `${cost} pts`].filter(Boolean).join(" ")}
          </span>
        )}
      </header>
      {unit && <StatLine of={unit.card} />}
      {unit && <QualityBoxes {...unit} />}
      {unit && captionOf(unit) && <p class="forces-caption">{captionOf(unit)}</p>}
      <RuleLines lines={lines} />
      <footer>
        <span>{roster.name}</span>
        <span>{pointsOf(roster)}</span>
        {roster.problems.length > 0 && <strong>Not legal</strong>}
      </footer>
    </article>
  );
}
