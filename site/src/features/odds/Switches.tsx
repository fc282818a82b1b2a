import type { OddsSwitch } from "coffin-canyon";
import type { JSX } from "preact";
import type { Solved } from "./answer.ts";
import type { Question } from "./question.ts";

interface SwitchesProps {
  readonly solved: Solved;
  readonly question: Question;
  readonly onChange: (change: Partial<Question>) => void;
}

const isSame = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** From the question, and not from its answer, so that a switch moves as it is touched. */
function settingOf({ option, id }: OddsSwitch, { charge, use, given }: Question): boolean | number {
  if (option === "use") return use.some((name) => isSame(name, id));
  return option === "charge" ? charge : (given[id] ?? false);
}

function withSetting({ option, id }: OddsSwitch, value: boolean | number, question: Question): Partial<Question> {
  if (option === "charge") return { charge: value === true };
  if (option === "use") {
    // The answers to one choice rule each other out.
    const others = question.use.filter((name) => !isSame(name.split("/")[0] ?? "", id.split("/")[0] ?? ""));
    return { use: value ? [...others, id] : others };
  }
  const { [id]: _earlier, ...others } = question.given;
  return { given: value === false ? others : { ...others, [id]: value } };
}

/** What the two cards make possible, what bears on any attack, and what on the cards is not in force. */
export function Switches({ solved: { switches, notInForce }, question, onChange }: SwitchesProps): JSX.Element {
  function field(one: OddsSwitch): JSX.Element {
    const { id, label, takes, rules } = one;
    const value = settingOf(one, question);
    const set = (to: boolean | number): void => onChange(withSetting(one, to, question));
    const askedBy = rules.filter((name) => !label.includes(name)).join(", ");
    return (
      <label key={id} class="check">
        <input
          {...(takes === "boolean"
            ? { type: "checkbox", checked: value !== false }
            : { type: "number", min: 0, inputMode: "numeric", value: value === false ? "" : Number(value) })}
          onInput={({ currentTarget: { checked, valueAsNumber } }) =>
            set(takes === "boolean" ? checked : valueAsNumber >= 0 && valueAsNumber)
          }
        />
        <span>
          {label} {askedBy && <span class="hint">for {askedBy}</span>}
        </span>
      </label>
    );
  }
  return (
    <>
      <fieldset class="odds-switches needs-js">
        <legend>Conditions and options</legend>
        {switches.map(field)}
      </fieldset>
      {notInForce.length > 0 && (
        <section class="odds-idle" aria-labelledby="not-in-force">
          <h2 id="not-in-force">Not in force</h2>
          <ul>
            {notInForce.map(({ holder, name, reason }, index) => (
              <li key={index}>
                The {holder}'s <b>{name}</b>: {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
