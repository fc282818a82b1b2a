const CLASS = /^ {2}const (peg\$r\d+) = \/\^\[(.*)\]\/;\n/gm;
const EXPECTATION = /^ {2}const peg\$e\d+ = peg\$classExpectation\(.*\n/gm;
const TEST =
  /(s\d+) = input\.charAt\(peg\$currPos\);\s+if \((peg\$r\d+)\.test\(\1\)\) \{\s+peg\$currPos\+\+;\s+\} else \{\s+\1 = peg\$FAILED;\s+if \(peg\$silentFails === 0\) \{ peg\$fail\(peg\$e\d+\); \}\s+\}/g;
const FAIL = "  function peg$fail(expected) {";

const WORD = `  function peg$word(codes) {
    if (peg$currPos < input.length && codes.includes(input[peg$currPos])) return input[peg$currPos++];
    if (peg$silentFails === 0 && peg$currPos > peg$maxFailPos) peg$maxFailPos = peg$currPos;
    return peg$FAILED;
  }

`;

function charactersOf(source: string): string {
  const plain = source.replace(/\\u([\dA-F]{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return plain.replace(/(.)-(.)/g, (_, first: string, last: string) => {
    const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
    return String.fromCharCode(...Array.from({ length: to - from + 1 }, (__, step) => from + step));
  });
}

/**
 * Peggy writes seven lines for each test of a word, and makes a pattern and an expectation for each anew on every call.
 * With a thousand kinds of word, that is most of the parser's size and time. Only the place of a failure is needed
 * here, so each test becomes one call.
 */
export function compactParser(code: string): string {
  const classes = new Map([...code.matchAll(CLASS)].map(([, name, source = ""]) => [name, charactersOf(source)]));
  const compact = code
    .replace(CLASS, "")
    .replace(EXPECTATION, "")
    .replace(TEST, (_, slot: string, name: string) => `${slot} = peg$word("${classes.get(name)}");`)
    .replace(FAIL, () => WORD + FAIL);
  if (/peg\$r\d/.test(compact) || !code.includes(FAIL)) throw new Error("Peggy's output has changed its shape.");
  return compact.replace(/^ +/gm, "");
}
