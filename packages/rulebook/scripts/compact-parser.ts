const CLASS = /^ {2}const (peg\$r\d+) = \/\^\[(.*)\]\/;\n/gm;
const TEST =
  /(s\d+) = input\.charAt\(peg\$currPos\);\s+if \((peg\$r\d+)\.test\(\1\)\) \{\s+peg\$currPos\+\+;\s+\} else \{\s+\1 = peg\$FAILED;\s+if \(peg\$silentFails === 0\) \{ peg\$fail\(peg\$e\d+\); \}\s+\}/g;
const RULE = /^ {2}function peg\$parse(\w+)\(\) \{\n.*\n/gm;

/** Peggy's own frame around the rules: its error class, its set-up for each call, and its ending. */
const HEAD = /^class peg\$SyntaxError[\s\S]*?(?=^ {2}function peg\$f0\()/m;
const HELPERS = /^ {2}let peg\$currPos = [\s\S]*?(?=^ {2}function peg\$parseSentence\()/m;
const TAIL = /^ {2}peg\$result = peg\$startRuleFunction\(\);[\s\S]*/m;

const STATE = `const peg$FAILED = {};
let input, options, peg$currPos, peg$savedPos, peg$maxFailPos, peg$silentFails, peg$resultsCache;

function range() {
  return { start: peg$savedPos, end: peg$currPos };
}

function peg$fail() {
  if (peg$silentFails === 0 && peg$currPos > peg$maxFailPos) peg$maxFailPos = peg$currPos;
  return peg$FAILED;
}

function peg$sees(codes) {
  return peg$currPos < input.length && codes.includes(input[peg$currPos]);
}

function peg$word(codes) {
  return peg$sees(codes) ? input[peg$currPos++] : peg$fail();
}

`;

const PARSE = `export function parse(text, given) {
  input = text;
  options = given;
  peg$currPos = peg$savedPos = peg$maxFailPos = peg$silentFails = 0;
  peg$resultsCache = new Map();
  const result = peg$parseSentence();
  if (result === peg$FAILED) return peg$maxFailPos;
  return peg$currPos === input.length ? result : Math.max(peg$currPos, peg$maxFailPos);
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
 * Peggy writes seven lines for each test of a word, and makes every pattern, action and rule anew on every call.
 * With a thousand kinds of word, that is most of the parser's size and time. Here each test is one call, the rules are
 * made once, and a rule gives up at a word that is not among its `openers`. A failure gives only its place.
 */
export function compactParser(code: string, openers: ReadonlyMap<string, string>): string {
  const classes = new Map([...code.matchAll(CLASS)].map(([, name, source = ""]) => [name, charactersOf(source)]));
  const guard = (name: string): string =>
    openers.has(name) ? `if (!peg$sees("${openers.get(name)}")) return peg$fail();\n` : "";
  const compact = code
    .replace(HEAD, "")
    .replace(HELPERS, () => STATE)
    .replace(TAIL, () => PARSE)
    .replace(TEST, (_, slot: string, name: string) => `${slot} = peg$word("${classes.get(name)}");`)
    .replace(RULE, (opening, name: string) => opening + guard(name))
    .replace(/peg\$fail\(peg\$e\d+\)/g, () => "peg$fail()")
    .replace(/(?<=peg\$resultsCache)\[key\](?: = (.*))?;/g, (_, kept) => (kept ? `.set(key, ${kept});` : ".get(key);"));
  if (/peg\$[re]\d/.test(compact) || ![HEAD, HELPERS, TAIL].every((part) => part.test(code)))
    throw new Error("Peggy's output has changed its shape.");
  return compact.replace(/^ +/gm, "");
}
