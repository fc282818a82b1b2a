import { expect, test } from "vitest";
import { desk } from "./test-support/editor.ts";

const ABILITIES = `## Wind Up — Main Action

The next time this model hits, it deals +2 damage.

## Brace — Main Action

The next time this model takes damage, reduce that damage by 1.

## Tar — Main Action

The next time this model hits, the target takes 1 automatic damage.

## Duck — Main Action

The next time this model is attacked, it has +2 Defense.

## Hush — Main Action

Until the round ends, enemies can't shoot while they are within 3" of this model.

## Ward — Main Action

Until the end of the round, friends have +1 Defense while they are within 3" of this model.
`;

const EXAMPLES = `title: Wind Up waits through a miss, is used once, and can be given afresh
models:
  a: {side: a, card: Q2 Wind Up, at: [10, 10]}
  b: {side: b, card: Q6, at: [11, 10]}
  c: {side: b, card: Q6, at: [10, 11]}
steps:
  - activate: a
  - use: Wind Up
  - {attack: b, dice: [2, 3], expect: {b: {quality: 6}}}
  - end: activation
  - activate: b
  - end: activation
  - activate: c
  - end: activation
  - activate: a
  - {attack: b, dice: [4, 2], expect: {b: {quality: 3}}}
  - {attack: b, dice: [4, 2], expect: {b: {quality: 2}}}
  - end: activation
  - activate: b
  - end: activation
  - activate: c
  - end: activation
  - activate: a
  - use: Wind Up
  - {attack: c, dice: [4, 2], expect: {c: {quality: 3}}}
---
title: Brace, taken twice, softens one shot
models:
  a: {side: a, card: Q6 Brace, at: [10, 10]}
  b: {side: b, card: Q2 R12, at: [17, 10]}
steps:
  - activate: a
  - use: Brace
  - use: Brace
  - end: activation
  - activate: b
  - {attack: a, dice: [4, 5], expect: {a: {quality: 5}}}
  - {attack: a, dice: [4, 5], expect: {a: {quality: 3}}}
---
title: Tar works each time that it is taken
models:
  a: {side: a, card: Q2 R12 Tar, at: [10, 10]}
  b: {side: b, card: Q6, at: [17, 10]}
steps:
  - activate: a
  - use: Tar
  - {attack: b, dice: [4, 2], expect: {b: {quality: 4}}}
  - end: activation
  - activate: b
  - end: activation
  - activate: a
  - use: Tar
  - {attack: b, dice: [4, 2], expect: {b: {quality: 2}}}
---
title: Duck is for one attack
models:
  a: {side: a, card: Q6 Duck, at: [10, 10]}
  b: {side: b, card: Q3 R12, at: [17, 10]}
steps:
  - activate: a
  - use: Duck
  - use: Duck
  - end: activation
  - activate: b
  - {attack: a, dice: [4, 5, 5], expect: {a: {quality: 5}}}
  - {attack: a, dice: [4, 5, 5], expect: {a: {quality: 2}}}
---
title: Hush holds only near the model, wherever it goes
models:
  a: {side: a, card: Q6 Hush, at: [10, 10]}
  b: {side: b, card: Q2 R12, at: [18, 10]}
steps:
  - activate: a
  - use: Hush
  - move: [15, 10]
  - end: activation
  - activate: b
  - {attack: a, refused: true}
  - move: [22, 10]
  - {attack: a, dice: [4, 2], expect: {a: {quality: 5}}}
---
title: Ward reaches a friend that the model walks up to
models:
  a: {side: a, card: Q6 Ward, at: [10, 15]}
  f: {side: a, card: Q6, at: [10, 9]}
  b: {side: b, card: Q2 R12, at: [18, 9]}
steps:
  - activate: a
  - use: Ward
  - move: [10, 12]
  - end: activation
  - activate: b
  - {attack: f, dice: [4, 5], expect: {f: {quality: 5}}}
  - {attack: a, dice: [4, 5], expect: {a: {quality: 4}}}
`;

test("an ability that waits for the next time, or is an aura for a time, plays as written", () => {
  const { call, write } = desk();
  write("house.md", ABILITIES);
  write("examples.yaml", EXAMPLES);
  const { status, stdout, stderr } = call("run", "examples.yaml", "--rules", "house.md");
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("6 passed");
});
