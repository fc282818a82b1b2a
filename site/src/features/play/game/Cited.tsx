import type { Citation } from "coffin-canyon";
import type { JSX } from "preact";
import { RuleLink, RulingLink } from "../../../ui/RuleLink.tsx";

/** The rule behind a question, and the ruling where there is one. */
export function Cited({ by: { rule, ruling } }: { readonly by: Citation }): JSX.Element {
  return (
    <p class="hint play-cited">
      <RuleLink rule={rule} /> {ruling && <RulingLink id={ruling} />}
    </p>
  );
}
