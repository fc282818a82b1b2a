import type { ComponentChildren, JSX } from "preact";
import { ruleHref, ruleName, rulingHref, rulingName } from "../lib/links.ts";
import type { Game } from "../lib/paths.ts";

interface LinkProps {
  readonly game?: Game;
  readonly children?: ComponentChildren;
}

/** A rule's name as a link with a preview. A key that the book lacks stays plain text. */
export function RuleLink({ rule, game, children }: LinkProps & { readonly rule: string }): JSX.Element {
  const address = ruleHref(rule, game);
  const label = children ?? ruleName(rule, game);
  if (!address) return <span>{label}</span>;
  return (
    <a class="term" href={address}>
      {label}
    </a>
  );
}

/** A link to a ruling that says it is one. */
export function RulingLink({ id, game, children }: LinkProps & { readonly id: string }): JSX.Element {
  return (
    <a class="term to-ruling" href={rulingHref(id, game)}>
      {children ?? `ruling “${rulingName(id, game)}”`}
    </a>
  );
}
