import { whyUnplayable } from "@coffin-canyon/rulebook/core";
import { createRules } from "../rules/rules.ts";

/** Rules with these descriptions added, each under its name. A name that starts with "Ground" is a Terrain Trait. */
export function rulesWith(descriptions, options = {}) {
  const rules = Object.entries(descriptions).map(([name, told]) => {
    const id = name.toLowerCase().replaceAll(" ", "-");
    const description = Array.isArray(told) ? { clauses: told } : told.clauses ? told : { clauses: [told] };
    const fault = whyUnplayable(description);
    if (fault) throw new Error(`${name}: ${fault}`);
    const kind = name.startsWith("Ground") ? "trait" : "ability";
    return { id, key: id, name, kind, description, quantities: [], tables: [] };
  });
  return createRules({ ...options, books: [{ format: "markdown", rules, rulings: [] }] });
}

const list = (words) => words.split(" ");
const STATUSES = list("pinned poisoned exposed suppressed shaken panicked hidden");
const TRAITS = list("hazardous unstable choking burning tainted haunted sacred");
const ROLLS = list("attack melee ranged morale forced-morale terrain tests interact action all");
const MOMENTS = list(`action action action attacks charges targeted hits hits misses is-hit deals-damage after-attack \
after-attacked would-take-damage would-take-damage takes-damage would-be-destroyed destroys destroyed would-test-morale \
passes-morale fails-morale panics moves engaged enters interacts consumes extracts rolls-one crashes game-start round-start round-end activation-start activation-end`);

/** A description that the engine says that it can play, drawn from the whole vocabulary. */
export function randomDescription({ below, one, some, sometimes }, moments = MOMENTS) {
  const draw = (...makers) => one(makers)();
  const maybe = (every, make) => (sometimes(every) ? make() : {});
  const fixed = () => one([1, 1, 2, { of: "x", times: 1 }]);
  const amount = () => (sometimes(6) ? { of: "d3", times: 1 } : fixed());
  const signed = () => one([1, -1, 2, -2, { of: "x", times: -1 }, { of: "d3", times: 1 }]);
  const inches = () => one([1, 3, 6, { of: "x", times: 1 }, { of: "movement", times: 0.5 }]);
  const role = () => one(list("self self attacker target that chosen"));
  const fact = () => ({
    ...draw(
      () => ({
        is: one(list("friend enemy adjacent in-sight engaged wounded moved charged attacked activated carrying")),
      }),
      () => ({ is: one(["within", "beyond"]), inches: inches() }),
      () => ({ is: "status", id: one(STATUSES) }),
      () => ({ is: "quality", ...one([{ atLeast: 3 }, { atMost: 2 }]) }),
      () => ({ is: "in-terrain", trait: one(TRAITS) }),
      () => ({ is: "ability", id: one(["pierce", "dodge"]) }),
      () => ({ is: "with", are: [{ is: "friend" }, { is: "within", inches: 3, of: "that" }], atLeast: 1 }),
    ),
    ...maybe(4, () => ({ not: true })),
  });
  const group = () => ({
    are: [{ is: one(["friend", "enemy"]) }, ...some([0], 1).map(fact)],
    ...maybe(4, () => ({ withSelf: true })),
  });
  const who = () => (sometimes(4) ? group() : role());
  const condition = () =>
    draw(
      () => ({ if: "model", who: role(), fact: fact() }),
      () => ({ if: "attack", is: one(list("melee ranged charge hit six critical-failure cover")) }),
      () => ({ if: one(["margin", "damage", "round"]), atLeast: 2 }),
      () => ({ if: "cause", is: one(["attack", "automatic"]) }),
      () => ({ if: "d6", atLeast: 2 + below(5) }),
    );
  const gates = () => ({
    ...maybe(2, () => ({ if: [condition()] })),
    ...maybe(5, () => ({ may: true })),
    ...maybe(4, () => ({ limit: { times: 1 + below(2), per: one(["activation", "round", "game"]) } })),
  });
  const standing = () => ({
    ...draw(
      () => ({ do: "dice", rolls: one(ROLLS), amount: signed() }),
      () => ({
        do: "modify",
        stat: one(list("defense cover damage damage-taken successes movement range quality")),
        amount: signed(),
      }),
      () => ({ do: "reroll", rolls: one(ROLLS), dice: one([1, 2, "failed", "ones", "all"]) }),
      () => ({ do: "discard", rolls: one(ROLLS), die: one(["highest", "lowest"]) }),
      () => ({ do: one(["pass", "fail"]), rolls: one(["morale", "terrain", "tests"]) }),
      () => ({
        do: "ignore",
        what: one(
          list("cover difficult terrain heights force panic shaken melee-pressure obstacles load models run-up"),
        ),
      }),
      () => ({ do: "immune", to: one([...TRAITS, ...STATUSES, "armored", "fear"]) }),
      () => ({
        do: "cannot",
        what: one(
          list(
            "move free-move leave-contact charge attack melee ranged interact abilities reactions act be-targeted consume approach be-befriended",
          ),
        ),
      }),
      () =>
        one([
          { do: "lacks", ability: "dodge" },
          { do: "cross", trait: one(TRAITS) },
          { do: "trained", to: "befriend", whom: [{ is: "wounded" }] },
        ]),
      () => ({ do: "has", ability: one(list("pierce dodge fear rally fast grit poison blast")) }),
    ),
    ...maybe(3, () => ({ who: who() })),
  });
  const lasts = () =>
    draw(
      () => ({ next: one(list("attack melee ranged morale action roll")) }),
      () => ({
        until: one(
          list("attack activation next-activation-start next-activation during-next-activation round next-round"),
        ),
      }),
      () => ({}),
    );
  const deed = (depth) => ({
    who: who(),
    ...draw(
      () => ({ do: one(["damage", "restore"]), amount: amount() }),
      () => ({
        do: "prevent",
        who: "self",
        amount: one([1, "all"]),
        ...maybe(2, () => ({ save: { dice: 1, atLeast: 2 + below(5) } })),
      }),
      () => one([{ do: "survive", quality: 1 }, { do: "intercept" }, { do: "take-cover" }, { do: "destroy" }]),
      () =>
        one([
          { do: "worsen", who: "self", amount: 1 },
          { do: "drop" },
          { do: "crash" },
          { do: "gain-action", who: "self" },
          { do: "reveal", who: "self", within: 6 },
          { do: "spend", who: "self", what: one(["crystal", "cache", "spare-parts"]) },
        ]),
      () => ({ do: "status", id: one(STATUSES) }),
      () => ({ do: "cure", ids: [one(STATUSES), one(STATUSES)], ...maybe(2, () => ({ one: true })) }),
      () => ({ do: "move", inches: inches(), ...one([{}, {}, { toward: "nearest-enemy" }, { away: role() }]) }),
      () => ({ do: one(["push", "pull"]), inches: inches() }),
      () => ({ do: "attack", kind: one(["melee", "ranged"]) }),
      () => ({
        do: "add-trait",
        trait: one(TRAITS),
        to: one(["underfoot", "passed", { within: 2 }]),
        ...maybe(2, () => ({ until: "round" })),
      }),
      () =>
        one([
          { do: "remove-trait", from: { within: 3 } },
          { do: "collapse", ground: "underfoot" },
          { do: "score", side: "own", points: 1 },
        ]),
      ...(depth > 1
        ? []
        : [
            () => ({ do: "grant", gives: [clause(depth + 1)], lasts: lasts(), ...maybe(4, () => ({ stacks: true })) }),
            () => ({
              do: "grant",
              gives: [{ when: "always", effects: [standing()] }],
              lasts: lasts(),
              ...maybe(4, () => ({ status: "dazed" })),
            }),
            () => ({ do: "test", of: one(["morale", "quality"]), ...maybe(2, () => ({ failed: [deed(depth + 1)] })) }),
            () => ({ do: "roll", outcomes: [{ atLeast: 2 + below(5), effects: [deed(depth + 1)] }] }),
            () => ({ do: "either", options: [[deed(depth + 1)], [deed(depth + 1)]] }),
            () => ({ do: "if", conditions: [condition()], effects: [deed(depth + 1)] }),
          ]),
    ),
  });
  const clause = (depth) => {
    const when = sometimes(3) ? "always" : one(moments);
    // The moment stays, so that those with few sound effects come up as often as the rest.
    for (;;) {
      const made =
        when === "always"
          ? { when, ...gates(), effects: [standing(), ...some([0], 1).map(standing)] }
          : {
              when,
              ...gates(),
              ...maybe(4, () => ({ watches: group() })),
              ...maybe(4, () => ({ choose: { model: group() } })),
              effects: [deed(depth), ...some([0], 1).map(() => deed(depth))],
            };
      if (depth > 0 || !whyUnplayable({ clauses: [made] })) return made;
    }
  };
  for (;;) {
    const description = { clauses: [clause(0), ...(sometimes(4) ? [clause(0)] : [])] };
    if (!whyUnplayable(description)) return description;
  }
}
