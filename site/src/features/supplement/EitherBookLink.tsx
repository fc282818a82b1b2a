import { supplement } from "coffin-canyon/supplement";
import type { ComponentChildren, JSX } from "preact";
import { href } from "../../lib/href.ts";
import { rulePath } from "../../lib/paths.ts";
import { RuleLink } from "../../ui/RuleLink.tsx";

interface EitherBookLinkProps {
  readonly rule: string;
  readonly children: ComponentChildren;
}

/** A link to a rule of the rulebook or of the supplement, for an island that loads the supplement anyway. */
export function EitherBookLink({ rule, children }: EitherBookLinkProps): JSX.Element {
  const later = supplement.rules.find(({ key }) => key === rule);
  if (!later) return <RuleLink rule={rule}>{children}</RuleLink>;
  return (
    <a class="term" href={href(rulePath(later, "supplement"))}>
      {children}
    </a>
  );
}
