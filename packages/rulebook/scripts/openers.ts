import type { ast, Plugin } from "peggy";

/** The words that an expression can begin with. `isOptional` may match without a word, and `isAny` with any at all. */
interface Start {
  readonly codes: readonly string[];
  readonly isOptional?: boolean;
  readonly isAny?: boolean;
}

const NOTHING: Start = { codes: [], isOptional: true };

function anyOf(starts: readonly Start[]): Start {
  return {
    codes: [...new Set(starts.flatMap(({ codes }) => codes))],
    isOptional: starts.some(({ isOptional }) => isOptional),
    isAny: starts.some(({ isAny }) => isAny),
  };
}

/**
 * Fills `byRule` with the words that each rule can begin with, where those are known. Most rules are tried at most
 * words and fit few of them, so one look at the next word saves most of the parser's work.
 */
export function openers(byRule: Map<string, string>): Plugin {
  function find({ rules }: ast.Grammar): void {
    const known = new Map<string, Start>();

    function ofRule(name: string): Start {
      const rule = rules.find((each) => each.name === name);
      const start = known.get(name) ?? (rule ? startOf(rule.expression) : NOTHING);
      known.set(name, start);
      return start;
    }

    function inTurn(elements: readonly ast.Expression[]): Start {
      const starts: Start[] = [];
      for (const element of elements) if (starts.every(({ isOptional }) => isOptional)) starts.push(startOf(element));
      return { ...anyOf(starts), isOptional: starts.at(-1)?.isOptional };
    }

    function startOf(node: ast.Expression | ast.Named): Start {
      switch (node.type) {
        case "class":
          return { codes: node.parts as string[] };
        case "any":
        case "literal":
        case "library_ref":
          return { codes: [], isAny: true };
        case "rule_ref":
          return ofRule(node.name);
        case "choice":
          return anyOf(node.alternatives.map(startOf));
        case "sequence":
          return inTurn(node.elements);
        case "semantic_and":
        case "semantic_not":
        case "simple_not":
          return NOTHING;
        case "optional":
        case "zero_or_more":
          return anyOf([startOf(node.expression), NOTHING]);
        case "repeated": {
          const least = node.min ?? node.max;
          const isNeeded = least.type === "constant" && Number(least.value) > 0;
          return anyOf([startOf(node.expression), ...(isNeeded ? [] : [NOTHING])]);
        }
        default:
          return startOf(node.expression);
      }
    }

    for (const { name } of rules) {
      const { codes, isOptional, isAny } = ofRule(name);
      if (!isOptional && !isAny) byRule.set(name, codes.toSorted().join(""));
    }
  }

  return { use: (config) => void config.passes.check.push(find) };
}
