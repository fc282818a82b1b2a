import ts from "typescript";
import { describe, expect, test } from "vitest";
import { lowerForV8 } from "./lower-for-v8.ts";

/** Each is the body of a function, and what JavaScript says that it returns. */
const CHANGED = {
  "a loop that adds to its list": ["const l = [1]; for (const n of l) if (n < 3) l.push(n + 1); return l;", [1, 2, 3]],
  "a loop whose variable gets another list": [
    "let l = [1, 2]; let sum = 0; for (const n of l) { l = [9]; sum += n; } return sum;",
    3,
  ],
  "closures made in a loop": [
    "const f = []; for (const n of [1, 2]) f.push(() => n); return f.map((g) => g());",
    [1, 2],
  ],
  "labelled loops within loops": [
    "const s = []; out: for (const a of [1, 2]) for (const b of [3, 4]) { if (b > 3) continue out; s.push(a * b); } return s;",
    [3, 6],
  ],
  "a list that is worked out once": ["let n = 0; const l = () => [++n, 0]; for (const _ of l()); return n;", 1],
  "a list taken apart": ["const l: number[] = [1, 2]; const [, b, c = 7] = l; return [b, c];", [2, 7]],
  "a missing object": [
    "const f = (o?: { n: number } | null) => [!o, o ? 1 : 2, o && o.n]; return [f(), f(null), f({ n: 0 })];",
    [
      [true, 2, undefined],
      [true, 2, null],
      [false, 1, 0],
    ],
  ],
};

const LEFT = {
  "a Set, a Map and a text": [
    'const s = []; for (const a of new Set([1])) s.push(a); for (const e of new Map([[2, 0]])) s.push(e[0]); for (const c of "😀") s.push(c); return s;',
    [1, 2, "😀"],
  ],
  "a Set taken apart": ["const [first] = new Set([5]); return first;", 5],
  "the rest of a list": ["const [, ...rest] = [1, 2, 3]; return rest;", [2, 3]],
  "an object or false": ["const f = (o: { n: 1 } | false | null) => (o ? 1 : 2); return f(false);", 2],
  "a branded number": ["const f = (n: (number & { tag: 1 }) | null) => !n; return f(0 as never);", true],
  "a type that a text also fits": ['const f = (o?: { length: number }) => !o; return f("");', true],
  "what is not known": [
    "const f = <T>(a: {} | null, b: unknown, c: T) => [!a, !b, !c]; return f(0, 0, 0);",
    [true, true, true],
  ],
};

const bodies = [...Object.values(CHANGED), ...Object.values(LEFT)].map(([body]) => body);
const options = { strict: true, target: ts.ScriptTarget.ES2023, lib: ["lib.es2023.d.ts"], types: [] };
const host = ts.createCompilerHost(options);
const { readFile } = host;
host.readFile = (name) =>
  /^\d+\.ts$/.test(name) ? `(() => { ${bodies[Number.parseInt(name, 10)]} })();` : readFile(name);
const program = ts.createProgram(
  bodies.map((_, place) => `${place}.ts`),
  options,
  host,
);

function outcomeOf(body) {
  const file = program.getSourceFile(`${bodies.indexOf(body)}.ts`);
  const code = lowerForV8(program, file);
  return {
    value: new Function(`return ${ts.transpile(code, { target: options.target })}`)(),
    isChanged: code !== ts.createPrinter().printFile(file),
  };
}

describe("lowering for V8", () => {
  test.each(Object.entries(CHANGED))("keeps the meaning of %s", (_, [body, value]) => {
    expect(outcomeOf(body)).toEqual({ value, isChanged: true });
  });

  test.each(Object.entries(LEFT))("leaves alone %s", (_, [body, value]) => {
    expect(outcomeOf(body)).toEqual({ value, isChanged: false });
  });
});
