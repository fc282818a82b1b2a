import { describe } from "vitest";
import { a, b, END, far, scene, strip, turn } from "../test-support/scenes.ts";

const START = { activate: "ox" };
const boiler = { id: "boiler", kind: "device", at: [11, 10] };
const pump = { id: "pump", kind: "dynamo", at: [9, 10] };
const shard = { id: "shard", kind: "crystal", heldBy: "ox" };
const geode = { id: "geode", kind: "crystal", at: [30, 30] };
const works = (ox, objectives = [boiler, shard], others = { far }) => ({
  models: { ox: a(ox, 10), ...others },
  objectives,
});
const burn = (benefit, step) => ({ use: "Thyrburn", target: "boiler", choose: [`Thyrburn/${benefit}`], ...step });
const SPUTTER = [3, 4];
const endRound = (dice, step) => [{ activate: "far" }, { ...END, dice, ...step }];
const oxHas = (quality) => ({ ox: { quality } });
const hurt = (amount) => ({ warden: { do: "damage", model: "ox", amount } });

describe("Thyrburn", () => {
  const STOKER = "Q3 Thyrburn";
  scene("needs the ability", works("Q3"), START, burn("Dice", { refused: "no-such-ability" }));
  scene(
    "needs contact",
    works(STOKER, [{ ...boiler, at: [11.2, 10] }, shard]),
    START,
    burn("Dice", { refused: "out-of-range" }),
  );
  scene(
    "needs a device",
    works(STOKER, [{ ...boiler, kind: "marker" }, shard]),
    START,
    burn("Dice", { refused: "bad-target" }),
  );
  scene("needs a crystal", works(STOKER, [boiler]), START, burn("Dice", { refused: "requirement-unmet" }));
  scene(
    "cannot take another model's crystal",
    works(STOKER, [boiler, { ...shard, heldBy: "far" }]),
    START,
    burn("Dice", { refused: "requirement-unmet" }),
  );
  scene(
    "cannot feed one crystal to two devices",
    works(STOKER, [boiler, pump, shard]),
    START,
    burn("Dice"),
    burn("Dice", { target: "pump", refused: "requirement-unmet" }),
  );
  scene(
    "takes its own crystal first, then one from the table",
    works(STOKER, [boiler, pump, geode, shard]),
    START,
    burn("Dice", { expect: { shard: { heldBy: "boiler" }, geode: { heldBy: null } } }),
    burn("Movement", { target: "pump", expect: { geode: { heldBy: "pump" } } }),
  );
  scene(
    "is once for the device, whoever tries and whenever",
    works(STOKER, [boiler, shard, geode], { far: b(STOKER, 12) }),
    turn("ox", burn("Dice")),
    { activate: "far" },
    burn("Dice", { refused: "already-used" }),
    { ...END, dice: SPUTTER },
    START,
    burn("Dice", { refused: "already-used" }),
  );
  scene(
    "cannot use a destroyed device",
    works(STOKER),
    { warden: { do: "destroy", objective: "boiler" } },
    START,
    burn("Dice", { refused: "bad-target" }),
  );
  scene(
    "does not stack the same benefit, and rolls Fallout for each device",
    works("Q2 Thyrburn", [boiler, pump, shard, geode]),
    turn("ox", burn("Quality"), burn("Quality", { target: "pump", expect: oxHas(4) })),
    endRound([...SPUTTER, ...SPUTTER], { expect: oxHas(2) }),
  );
});

describe("a Thyrburn's benefit", () => {
  const fight = works("Q2 Thyrburn", undefined, { far: b("Q6", 9) });
  scene(
    "of dice may be held back, and lapses with the round",
    fight,
    turn("ox", burn("Dice"), { attack: "far", dice: [2, 3] }),
    endRound(SPUTTER),
    START,
    { attack: "far", choose: ["Thyrburn"], dice: [2, 3] },
  );
  scene("of Movement lapses with the round", fight, turn("ox", burn("Movement")), endRound(SPUTTER), START, {
    move: [10, 17],
    refused: "too-far",
  });
  scene(
    "of Quality is given back on top of wounds",
    works("Q3 Thyrburn"),
    turn("ox", burn("Quality"), hurt(1)),
    endRound(SPUTTER, { expect: oxHas(2) }),
  );
  scene(
    "of Quality never takes the last point",
    fight,
    turn("ox", burn("Quality"), hurt(3)),
    endRound(SPUTTER, { expect: oxHas(1) }),
  );
  scene(
    "of Quality gives and takes nothing at 6",
    works("Q6 Thyrburn"),
    turn("ox", burn("Quality", { expect: oxHas(6) })),
    endRound(SPUTTER, { expect: oxHas(6) }),
  );
  scene(
    "of Quality is gone before Fallout strikes",
    works("Q1 Thyrburn"),
    turn("ox", burn("Quality")),
    endRound([1, 3], { expect: { ox: { removed: true } } }),
  );
});

const site = (is, ox, ritual, more) => ({
  models: { ox: a(ox, 10, 10, ritual && { details: { ritual } }), elk: b("Q3", 14), far },
  terrain: [strip("site", is, 8, 4)],
  ...more,
});
const CURSE = { effect: { radius: 6, damage: 1 } };
const rite = (step) => ({ use: "Ritual", ...step });
const elkHas = (quality) => ({ elk: { quality } });

describe("Ritual", () => {
  scene("needs a Mystic or the ability", site(["Sacred"], "Q3"), START, rite({ refused: "no-such-ability" }));
  scene(
    "needs the right ground",
    site(["Burning", "Choking"], "Q3 Mystic"),
    START,
    rite({ refused: "requirement-unmet" }),
  );
  scene(
    "works on Haunted ground",
    site(["Haunted"], "Q3 Ritual", CURSE),
    { ...START, dice: [4] },
    rite({ expect: elkHas(2) }),
  );
  scene(
    "spends its crystals, and needs them",
    site(["Tainted"], "Q3 Ritual", { ...CURSE, crystals: 1 }, { objectives: [shard] }),
    START,
    rite({ expect: { ...elkHas(2), shard: { status: "destroyed" } } }),
    rite({ refused: "requirement-unmet" }),
  );
  scene(
    "needs the Successes that its card lists",
    site(["Sacred"], "Q3 Ritual", { ...CURSE, successes: 2 }),
    START,
    rite({ dice: [4, 2, 2], expect: elkHas(3) }),
    rite({ dice: [4, 4, 2], expect: elkHas(2) }),
  );
});

describe("Backlash", () => {
  const rolled = (ox) => site(["Sacred"], ox, { ...CURSE, successes: 2 });
  scene(
    "needs 0 Successes, not just too few",
    rolled("Q3 Mystic, Backlash"),
    START,
    rite({ dice: [4, 2, 2], expect: oxHas(3) }),
  );
  scene("needs the ability", rolled("Q3 Mystic"), START, rite({ dice: [2, 2, 2], expect: oxHas(3) }));
  scene("ignores an attack", site([], "Q2 R12 Backlash"), START, { attack: "elk", dice: [2, 3], expect: oxHas(2) });
  scene(
    "ignores a Ritual with no roll",
    site(["Sacred"], "Q3 Mystic, Backlash", CURSE),
    START,
    rite({ expect: oxHas(3) }),
  );
  scene(
    "comes on top of a Critical Failure, through Armored",
    rolled("Q2 Mystic, Backlash, Armored(1)"),
    START,
    rite({ dice: [1, 1], expect: { ox: { quality: 1, morale: "shaken" } } }),
  );
});

describe("Haunted Engine", () => {
  scene(
    "puts a Thyrburn's Haunt beside the device, and it acts after Fallout",
    works("Q3 Thyrburn, Haunted Engine", undefined, { far: b("Q3", 13) }),
    turn("ox", burn("Dice", { expect: { "haunt-1": { at: [12, 10] } } })),
    endRound([...SPUTTER, 4], { expect: { far: { quality: 2 } } }),
  );
  scene(
    "ignores another model's Thyrburn",
    works("Q3 Thyrburn", undefined, { yak: a("Q2 Haunted Engine", 12), far }),
    START,
    burn("Dice", { expect: { game: { haunts: 0 } } }),
  );
  scene(
    "loses its Haunt to Fallout before it can act",
    works("Q6 Thyrburn, Haunted Engine"),
    turn("ox", burn("Dice")),
    endRound([1, 2], { expect: { game: { haunts: 0 }, ...oxHas(4) } }),
  );
});

describe("Crystal Feed", () => {
  const lode = [shard, { ...geode, at: [11, 10] }];
  scene("is needed for a second crystal", works("Q3", lode), START, {
    interact: "geode",
    refused: "requirement-unmet",
  });
  scene(
    "drops nothing for a wound",
    works("Q3 Crystal Feed", lode),
    START,
    { interact: "geode" },
    { ...hurt(2), expect: { shard: { heldBy: "ox" }, geode: { heldBy: "ox" } } },
  );
});

describe("Sacrificial Overload", () => {
  const STOKER = "Q6 Thyrburn, Sacrificial Overload";
  const OVERLOAD = { choose: ["Sacrificial Overload"] };
  const FLASH_FIRE = [2, 2];
  scene(
    "may be declined",
    works(STOKER),
    turn("ox", burn("Dice")),
    endRound(FLASH_FIRE, { expect: { ...oxHas(5), boiler: { status: "in-play" } } }),
  );
  scene(
    "sets aside a single roll in the game",
    works(STOKER, [boiler, pump, shard, geode]),
    turn("ox", burn("Dice"), burn("Movement", { target: "pump" })),
    endRound([...FLASH_FIRE, ...FLASH_FIRE], {
      ...OVERLOAD,
      expect: { ...oxHas(5), boiler: { status: "destroyed" }, pump: { status: "in-play" } },
    }),
  );
  scene(
    "cannot set aside a friend's Fallout",
    works("Q6 Thyrburn", undefined, { far, yak: a(STOKER, 11, 11) }),
    turn("ox", burn("Dice")),
    turn("far"),
    { activate: "yak" },
    { ...END, dice: FLASH_FIRE, ...OVERLOAD, expect: oxHas(5) },
  );
  scene(
    "is lost with its model",
    works(STOKER, undefined, { far: b("Q3", 13) }),
    turn("ox", burn("Dice"), hurt(6)),
    endRound([1, 2], { ...OVERLOAD, expect: { far: { quality: 2 } } }),
  );
});

describe("Purge Thyr", () => {
  const purge = (target, step) => ({ use: "Purge Thyr", target, ...step });
  scene(
    "leaves a trait that Thyr did not cause",
    site(["Tainted"], "Q3 Purge Thyr(6)"),
    START,
    purge("site", { expect: { site: { is: ["Tainted"] } } }),
  );
  scene(
    "takes every crystal there, but none that is carried or lies outside",
    site([], "Q3 Purge Thyr(6)", undefined, {
      objectives: [
        shard,
        geode,
        { id: "vein", kind: "crystal", heldBy: "site" },
        { id: "chip", kind: "crystal", at: [9, 9] },
      ],
    }),
    START,
    purge("site", {
      expect: {
        vein: { status: "destroyed" },
        chip: { status: "destroyed" },
        shard: { status: "in-play" },
        geode: { status: "in-play" },
      },
    }),
  );
  scene(
    "empties a device, and its Fallout still comes",
    works("Q3 Thyrburn, Purge Thyr(6)"),
    turn("ox", burn("Dice"), purge("boiler", { expect: { shard: { status: "destroyed" } } })),
    endRound([2, 2], { expect: oxHas(2) }),
  );
  scene(
    "lifts one trait at a time",
    { ...works("Q6 Thyrburn, Purge Thyr(6)"), terrain: [strip("shed", [], 12, 2)] },
    turn("ox", burn("Dice")),
    endRound([1, 1]),
    START,
    purge("shed", { choose: ["Purge Thyr/Tainted"], expect: { shed: { is: ["Burning"] } } }),
  );
  scene(
    "lifts a haunting that grew from Thyr's taint",
    site(["Sacred"], "Q3 Mystic, Taint Ground(1), Purge Thyr(6)", undefined, {
      options: { taintToHaunt: { rounds: 1 } },
    }),
    turn("ox", rite()),
    turn("elk"),
    turn("far"),
    turn("ox"),
    turn("elk"),
    turn("far"),
    { ...START, dice: [5], expect: { site: { is: ["Sacred", "Haunted"] } } },
    purge("site", { expect: { site: { is: ["Sacred"] } } }),
  );
});
