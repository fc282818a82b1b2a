import type { Citation, GameEvent, Line } from "coffin-canyon";
import type { JSX } from "preact";
import { ruleName } from "../../lib/links.ts";
import { Die } from "../../ui/Die.tsx";
import { RuleLink, RulingLink } from "../../ui/RuleLink.tsx";
import "./event-log.css";

const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

function Ruling({ ruling }: Citation): JSX.Element | null {
  return ruling ? (
    <span class="log-ruling">
      {" "}
      <RulingLink id={ruling} />
    </span>
  ) : null;
}

function Sum({ title, lines }: { readonly title: string; readonly lines: readonly Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <dt>{title}</dt>
      {lines.map((line, index) => (
        <dd key={index} class={line.withheld ? "log-withheld" : undefined}>
          <b>{line.withheld ? "–" : index === 0 && line.amount >= 0 ? line.amount : signed(line.amount)}</b>{" "}
          <span>
            <RuleLink rule={line.rule}>{line.withheld ? `Not applied: ${line.withheld}` : line.label}</RuleLink>
            <Ruling {...line} />
          </span>
        </dd>
      ))}
    </div>
  );
}

/** The event says how many Successes there are, and they are always the highest dice. */
function Faces({
  faces,
  successes = 0,
}: {
  readonly faces: readonly number[];
  readonly successes?: number;
}): JSX.Element {
  const lowest = faces.toSorted((one, other) => other - one)[successes - 1] ?? Number.POSITIVE_INFINITY;
  return (
    <span class="dice" aria-hidden="true">
      {faces.map((face, index) => (
        <Die key={index} {...{ face }} state={face >= lowest ? "success" : undefined} small />
      ))}
    </span>
  );
}

/** A sum's title, its lines, and what one of its points is called. */
type Part = readonly [title: string, lines: readonly Line[], one: string, many?: string];

function partsOf(event: GameEvent): Part[] {
  if (event.type === "roll") return event.pool.length > 1 ? [["Dice", event.pool, "die", "dice"]] : [];
  if (event.type !== "attack") return [];
  return [
    ["Successes", event.successes.length > 1 ? event.successes : [], "Success", "Successes"],
    ["Defense", event.defense, "Defense"],
    ["Damage", event.damage, "damage"],
  ];
}

/** These lines only start a sum, or keep it from going below its floor. */
const PLAIN = ["the-quality-die-pool", "success", "defense", "damage"];

/** Each rule that changed a number, in a word or two. */
function Gist({ parts }: { readonly parts: readonly Part[] }): JSX.Element {
  return (
    <>
      {parts.flatMap(([title, lines, one, many = one]) =>
        lines
          .filter(({ rule, amount }) => amount !== 0 && !PLAIN.includes(rule))
          .map((line, index) => (
            <span key={`${title} ${index}`} class="log-gist">
              <RuleLink rule={line.rule}>{/^[A-Z]/.test(line.label) ? line.label : ruleName(line.rule)}</RuleLink>{" "}
              {signed(line.amount)} {Math.abs(line.amount) === 1 ? one : many}
              <Ruling {...line} />.{" "}
            </span>
          )),
      )}
    </>
  );
}

function Entry({ event }: { readonly event: GameEvent }): JSX.Element {
  const parts = partsOf(event);
  return (
    <li data-type={event.type}>
      {(event.type === "roll" || event.type === "dice") && <Faces {...event} />} {event.text} <Gist {...{ parts }} />
      <span class="log-cite">
        {event.type !== "roll" && event.type !== "attack" && <RuleLink rule={event.rule} />}
        <Ruling {...event} />
      </span>
      {parts.length > 0 && (
        <details>
          <summary>Why</summary>
          <dl>
            {parts.map(([title, lines]) => (
              <Sum key={title} {...{ title, lines }} />
            ))}
          </dl>
        </details>
      )}
    </li>
  );
}

/** What happened, line by line, with each rule linked, each ruling marked, and the sums folded away. */
export function EventLog({ events }: { readonly events: readonly GameEvent[] }): JSX.Element {
  return (
    <ul class="log">
      {events.map((event, index) => (
        <Entry key={index} {...{ event }} />
      ))}
    </ul>
  );
}
