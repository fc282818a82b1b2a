import type {
  Amount,
  Clause,
  Condition,
  Deed,
  Description,
  Duration,
  Fact,
  Group,
  Limit,
  Rolls,
  Standing,
} from "@coffin-canyon/rulebook/core";

// Descriptions for the sections of rules-source that are not yet worded so that they read.

const X: Amount = { of: "x", times: 1 };
const MOVEMENT: Amount = { of: "movement", times: 1 };
const once = (per: Limit["per"]): Limit => ({ times: 1, per });
const melee: Condition = { if: "attack", is: "melee" };
const ranged: Condition = { if: "attack", is: "ranged" };
const self = (fact: Fact): Condition => ({ if: "model", who: "self", fact });
const enemies = (...are: Fact[]): Group => ({ are: [{ is: "enemy" }, ...are] });
const friends = (...are: Fact[]): Group => ({ are: [{ is: "friend" }, ...are] });
const within = (inches: Amount): Fact => ({ is: "within", inches });
const always = (effects: Standing[], ...conditions: Condition[]): Clause => ({
  when: "always",
  effects,
  if: conditions,
});
const of = (...clauses: Clause[]): Description => ({ clauses });
const shaken: Deed = { do: "status", id: "shaken", who: "that" };
const nextRoll = (rolls: Rolls & Duration["next"], amount: number): Extract<Deed, { do: "grant" }> => ({
  do: "grant",
  gives: [always([{ do: "dice", rolls, amount }])],
  lasts: { next: rolls },
});
const fear: Standing = { do: "dice", rolls: "morale", amount: -1, who: enemies(within(X)) };
const panicWave = (when: "panics" | "destroyed"): Clause => ({
  when,
  may: true,
  watches: enemies(within(X)),
  choose: { model: enemies({ is: "same", of: "that", not: true }, within(X)) },
  effects: [{ do: "test", of: "morale", who: "chosen" }],
});
const taint: Deed = { do: "add-trait", trait: "tainted", to: { within: X } };

export const described: Readonly<Record<string, Description>> = {
  "first-strike": of(
    always([{ do: "dice", rolls: "melee", amount: 1 }], {
      if: "any",
      among: [{ if: "attack", is: "first-melee" }, self({ is: "revealed" })],
    }),
  ),
  scout: of({ when: "game-start", effects: [{ do: "move", inches: MOVEMENT, clearOfEnemies: true }] }),
  climber: of(always([{ do: "ignore", what: "heights" }])),
  grapple: of({
    when: "action",
    choose: { model: enemies() },
    effects: [
      {
        do: "attack",
        kind: "melee",
        who: "chosen",
        onHit: [
          { do: "pull", inches: 3, who: "target" },
          { do: "status", id: "pinned", who: "target" },
        ],
      },
    ],
  }),
  runner: of({
    when: "activation-end",
    if: [self({ is: "attacked", not: true })],
    effects: [{ do: "move", inches: MOVEMENT }],
  }),
  "mobile-cover": of(always([{ do: "modify", stat: "cover", amount: 1, who: friends({ is: "adjacent" }) }])),
  immobile: of(always([{ do: "cannot", what: "move" }])),
  aim: of({
    when: "action",
    if: [self({ is: "moved", not: true })],
    effects: [
      { ...nextRoll("ranged", 1), lasts: { next: "ranged", until: "activation" } },
      { do: "grant", gives: [always([{ do: "cannot", what: "move" }])], lasts: { until: "activation" } },
    ],
  }),
  backstab: of(
    always([{ do: "modify", stat: "damage", amount: 1 }], {
      if: "model",
      who: "target",
      fact: { is: "with", are: [{ is: "friend" }, { is: "engaged", of: "that" }], atLeast: 1 },
    }),
  ),
  "brutal-blow": of(always([{ do: "modify", stat: "damage", amount: 1 }], melee)),
  "blood-in-the-air": of({ when: "destroyed", watches: { are: [within(4)] }, effects: [nextRoll("attack", 1)] }),
  deadeye: of({
    when: "always",
    may: true,
    limit: once("game"),
    effects: [{ do: "reroll", rolls: "ranged", dice: "failed" }],
  }),
  furious: of(
    { when: "takes-damage", effects: [nextRoll("melee", 1)] },
    { when: "game-start", if: [self({ is: "wounded" })], effects: [nextRoll("melee", 1)] },
  ),
  impact: of({ when: "charges", effects: [{ do: "damage", amount: X, who: "target" }] }),
  pierce: of(always([{ do: "modify", stat: "defense", amount: -1, who: "target" }])),
  "panic-fire": of({
    when: "targeted",
    if: [melee],
    may: true,
    limit: once("round"),
    effects: [
      { do: "attack", kind: "ranged", dice: -1, who: "attacker" },
      { do: "test", of: "morale" },
    ],
  }),
  "pinning-shot": of({ when: "hits", effects: [{ do: "status", id: "pinned", who: "target" }] }),
  poison: of({ when: "hits", effects: [{ do: "status", id: "poisoned", who: "target" }] }),
  blast: of(always([{ do: "area", inches: X }])),
  relentless: of({ when: "destroys", if: [melee], effects: [{ do: "move", inches: 2 }] }),
  vengeful: of({
    when: "takes-damage",
    if: [
      { if: "cause", is: "attack" },
      { if: "model", who: "attacker", fact: { is: "enemy" } },
    ],
    effects: [{ ...nextRoll("attack", 1), stacks: true }],
  }),
  armored: of(always([{ do: "modify", stat: "damage-taken", amount: { of: "x", times: -1 } }])),
  dodge: of({
    ...always([{ do: "modify", stat: "successes", amount: -1 }], self({ is: "status", id: "shaken", not: true })),
    limit: once("activation"),
  }),
  "shield-wall": of(
    always(
      [{ do: "modify", stat: "defense", amount: 1 }],
      self({
        is: "with",
        are: [{ is: "friend" }, { is: "adjacent", of: "that" }, { is: "ability", id: "shield-wall" }],
        atLeast: 1,
      }),
      { if: "attack", is: "blast", not: true },
    ),
  ),
  hardened: of({ ...always([{ do: "ignore", what: "shaken" }]), limit: once("round") }),
  steadfast: of(always([{ do: "ignore", what: "panic" }])),
  "take-cover": of({
    when: "targeted",
    if: [ranged],
    may: true,
    limit: once("round"),
    effects: [{ do: "take-cover" }, { do: "move", inches: 2, toward: "cover" }],
  }),
  suppress: of({
    when: "action",
    choose: { model: enemies() },
    effects: [
      {
        do: "attack",
        kind: "ranged",
        who: "chosen",
        onHit: [{ ...nextRoll("action", -1), status: "suppressed", who: "target" }],
      },
    ],
  }),
  grit: of({
    when: "would-be-destroyed",
    if: [
      { if: "cause", is: "terrain", not: true },
      { if: "cause", is: "follow-up", not: true },
    ],
    limit: once("game"),
    effects: [{ do: "survive", quality: 1 }],
  }),
  unyielding: of(always([{ do: "ignore", what: "force" }])),
  guard: of({
    when: "targeted",
    watches: friends({ is: "adjacent" }),
    if: [melee],
    may: true,
    effects: [{ do: "intercept" }],
  }),
  lockdown: of(
    always(
      [{ do: "cannot", what: "leave-contact", who: enemies({ is: "adjacent" }) }],
      ...["shaken", "panicked", "displaced"].map((id) => self({ is: "status", id, not: true })),
    ),
  ),
  fear: of(always([fear])),
  terror: of({
    when: "engaged",
    limit: { ...once("round"), each: true },
    effects: [{ do: "test", of: "morale", who: "that", failed: [shaken] }],
  }),
  "dread-aura": of(always([fear, { do: "cannot", what: "ignore-shaken", who: enemies(within(X)) }])),
  intimidate: of({
    when: "action",
    choose: { model: enemies(within(X), { is: "in-sight" }) },
    effects: [{ do: "test", of: "morale", who: "chosen", failed: [shaken] }],
  }),
  rally: of({
    when: "action",
    choose: { model: { ...friends({ is: "status", id: "panicked", not: true }, within(X)), withSelf: true } },
    effects: [
      { do: "cure", ids: ["shaken"], who: "chosen" },
      { ...nextRoll("morale", 1), who: "chosen" },
    ],
  }),
  "terrifying-presence": of({ when: "destroys", effects: [{ do: "test", of: "morale", who: enemies(within(4)) }] }),
  unnerving: of(always([{ do: "dice", rolls: "attack", amount: -1, who: enemies({ is: "adjacent" }) }])),
  "panic-wave": of(panicWave("panics"), panicWave("destroyed")),
  fearless: of(always(["fear", "terror", "dread-aura"].map((to) => ({ do: "immune", to })))),
  cowardice: of({
    when: "fails-morale",
    watches: enemies(within(X)),
    effects: [{ ...nextRoll("action", -1), who: "that" }],
  }),
  ignite: of({
    when: "action",
    choose: { terrain: { within: X } },
    effects: [{ do: "add-trait", trait: "burning", to: "chosen" }],
  }),
  "smoke-screen": of({
    when: "action",
    choose: { terrain: { within: X, area: true } },
    effects: [{ do: "add-trait", trait: "choking", to: "chosen", until: "next-round" }],
  }),
  collapse: of({
    when: "action",
    choose: { terrain: { within: X, trait: "unstable" } },
    effects: [{ do: "collapse", ground: "chosen" }],
  }),
  "taint-ground": of({ when: "ritual", effects: [taint] }, { when: "destroys", effects: [taint] }),
  "haunted-wake": of({ when: "moves", effects: [{ do: "add-trait", trait: "haunted", to: "passed", until: "round" }] }),
  sacrilege: of(
    always([{ do: "dice", rolls: "morale", amount: -1, who: enemies() }], self({ is: "in-terrain", trait: "sacred" })),
  ),
  "unstable-footing": of({
    when: "moves",
    watches: enemies({ is: "adjacent" }),
    effects: [{ do: "test", of: "quality", who: "that", failed: [shaken] }],
  }),
  "crystal-feed": of(always([{ do: "modify", stat: "crystals", amount: 1 }])),
};
