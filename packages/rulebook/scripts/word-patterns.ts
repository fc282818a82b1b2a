import type { ast, Plugin } from "peggy";
import { FIRST_WORD_CODE } from "../src/english/codes.ts";

type Node = ast.Expression;

/** The forms that one spelling stands for: `gain~` is gain or gains, and `gain^` is gaining too. */
function formsOf(spelling: string): string[] {
  const [, stem, mark] = /^(.+)([~^])$/.exec(spelling) ?? [];
  if (!stem) return [spelling];
  const third = /(?:s|sh|ch|o)$/.test(stem) ? `${stem}es` : `${stem.replace(/([^aeiou])y$/, "$1ie")}s`;
  const doubled = /^(?:hit|get|begin|drop|step|cut|put)$/.test(stem) ? stem + stem.at(-1) : stem.replace(/e$/, "");
  return mark === "~" ? [stem, third] : [stem, third, `${doubled}ing`];
}

/**
 * Lets a grammar speak in words. The parser is given one character for each word of a sentence, and this plugin turns
 * each quoted pattern into those characters. In a pattern `a/b` is either word, `[a b]` may be left out, and `|` parts
 * whole alternatives, of which the first that fits is taken. `words` is filled with every word met, in code order.
 */
export function wordPatterns(words: string[]): Plugin {
  const codeOf = (word: string): string => {
    if (!words.includes(word)) words.push(word);
    return String.fromCharCode(FIRST_WORD_CODE + words.indexOf(word));
  };

  function expand(pattern: string, location: Node["location"]): Node {
    const pieces = pattern.match(/[[\]|]|[^\s[\]|]+/g) ?? [];
    const node = (fields: object): Node => ({ ...fields, location }) as Node;
    const several = (type: string, key: string, nodes: Node[]): Node =>
      nodes.length === 1 && nodes[0] ? nodes[0] : node({ type, [key]: nodes });
    function alternatives(): Node {
      const options: Node[][] = [[]];
      for (let piece = pieces.shift(); piece && piece !== "]"; piece = pieces.shift()) {
        if (piece === "|") options.push([]);
        else if (piece === "[") options.at(-1)?.push(node({ type: "optional", expression: alternatives() }));
        else {
          const parts = [...new Set(piece.split("/").flatMap(formsOf).map(codeOf))];
          options.at(-1)?.push(node({ type: "class", parts, inverted: false, ignoreCase: false, unicode: false }));
        }
      }
      return several(
        "choice",
        "alternatives",
        options.map((elements) => several("sequence", "elements", elements)),
      );
    }
    return node({ type: "group", expression: alternatives() });
  }

  function rewrite(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(rewrite);
    const node = value as Record<string, unknown>;
    if (node.type === "literal") return expand(node.value as string, node.location as Node["location"]);
    for (const key of ["rules", "expression", "alternatives", "elements", "delimiter"]) {
      if (node[key]) node[key] = rewrite(node[key]);
    }
    return node;
  }

  return { use: (config) => void config.passes.check.unshift((grammar) => void rewrite(grammar)) };
}
