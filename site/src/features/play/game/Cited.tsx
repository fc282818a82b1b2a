import type { Citation } from "coffin-canyon";
import type { JSX } from "preact";
import { ruleHref } from "../../../lib/links.ts";
import { RuleLink, RulingLink } from "../../../ui/RuleLink.tsx";

/** The rule behind a question, and the ruling where there is one. */
export function Cited({ by: { rule, ruling } }: { readonly by: Citation }): JSX.Element {
  return (
    <>
      {ruleHref(rule) ? <RuleLink rule={rule} /> : "from the card"} {ruling && <RulingLink id={ruling} />}
    </>
  );
}
