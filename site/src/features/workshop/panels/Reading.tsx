import type { DraftReport, Finding, RuleReport } from "coffin-canyon/workshop";
import type { JSX } from "preact";

interface ReadingProps {
  readonly report: DraftReport | undefined;
  readonly isStale: boolean;
  readonly onFix: (finding: Finding) => void;
}

interface Standing {
  readonly tone: string;
  readonly label: string;
  readonly meaning: string;
}

/** What becomes of a rule's words, as the editor is told it. */
export function standingOf({ plays, isFollowed }: RuleReport, isLeftOut: boolean): Standing {
  if (isLeftOut)
    return { tone: "danger", label: "Left out", meaning: "It is not in force until the problem below is mended." };
  if (plays === "table")
    return {
      tone: "warning",
      label: "Left to the players",
      meaning: "The engine plays none of it. At the table it is a reminder.",
    };
  if (!isFollowed)
    return {
      tone: "warning",
      label: "Words not followed",
      meaning: "The engine takes the numbers, and otherwise plays the book's rule.",
    };
  return plays === "text"
    ? { tone: "thyr", label: "Understood", meaning: "" }
    : {
        tone: "slate",
        label: "Numbers followed",
        meaning: "The engine has code for this rule, which takes its numbers from your text.",
      };
}

/** What the engine makes of a draft, and what stands in its way. */
export function Reading({ report, isStale, onFix }: ReadingProps): JSX.Element {
  return (
    <section class="stack workshop-reading" aria-label="The engine's reading" aria-busy={isStale} aria-live="polite">
      {!report && <p class="hint">Reading…</p>}
      {report?.rules.map((rule) => {
        const { tone, label, meaning } = standingOf(rule, report.isLeftOut);
        return (
          <div key={rule.key} class={`notice tone-${tone}`}>
            <h3>
              How the engine reads {rule.name} <span class="badge">{label}</span>
            </h3>
            {rule.reading && !report.isLeftOut && <p class="workshop-english">{rule.reading}</p>}
            {meaning && <p class="small">{meaning}</p>}
          </div>
        );
      })}
      {report && report.findings.length > 0 && (
        <ul class="workshop-findings">
          {report.findings.map((finding, index) => (
            <li key={index} class={finding.severity === "error" ? "tone-danger" : "tone-warning"}>
              <span>
                {finding.message} <span class="muted">{finding.fix}</span>
              </span>
              {finding.edit && (
                <button type="button" class="button small" onClick={() => onFix(finding)}>
                  Make it so
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
