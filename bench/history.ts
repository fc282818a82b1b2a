// The peak resident memory of long games in which every model only passes, with all their history kept, against that of
// a process that has only set the same game up. And the time of a fork against that of an `apply`, in the Skirmish.
// Usage: npm run build:package && npx tsx bench/history.ts [MOST_ROUNDS]
import { execFileSync } from "node:child_process";
import { ENTRY_POINTS, engine, report } from "./built.ts";
import { median } from "./median.ts";

const MOST_MEGABYTES = 250;
const mostRounds = Number(process.argv[2] ?? 100);

/** The run has a bare Node to itself, since a loader's memory would count too. */
function weigh(models: number, rounds: number): void {
  const script = `import("${ENTRY_POINTS.index}").then(({ createGame }) => {
    const at = (index) => [2 + 2 * (index % 40), 2 + 2 * Math.floor(index / 40)];
    const entries = Array.from({ length: ${models} }, (_, index) =>
      ["m" + index, { side: index % 2 ? "b" : "a", card: "Q3", at: at(index) }]);
    const game = createGame({ board: [100, 100], models: Object.fromEntries(entries), victory: { rounds: ${rounds} } });
    const start = process.resourceUsage().maxRSS;
    while (!game.result) {
      for (const [model] of entries)
        if (!game.apply({ type: "activate", model }).ok || !game.apply({ type: "end" }).ok) throw new Error(model);
    }
    if (!game.undo()) throw new Error("The history is lost.");
    process.stdout.write(JSON.stringify([start / 1024, process.resourceUsage().maxRSS / 1024]));
  })`;
  const [start = 0, peak = 0]: number[] = JSON.parse(
    execFileSync(process.execPath, ["--eval", script], { encoding: "utf8" }),
  );
  const verdict = peak < MOST_MEGABYTES ? "met" : "MISSED";
  console.log(
    `${models} models for ${rounds} rounds: ${peak.toFixed(0)} MB at the peak, ${(peak / start).toFixed(2)} times that at the start (target under ${MOST_MEGABYTES} MB: ${verdict})`,
  );
}

weigh(200, Math.min(30, mostRounds));
weigh(1000, mostRounds);

function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const setup = engine.scenarioSetup(engine.findScenario("skirmish"));
const ratios = Array.from({ length: 21 }, (_, seed) => {
  const played = engine.createGame(setup, { seed });
  while (!played.result) engine.playBot(played, engine.randomBot, seed);
  const game = engine.createGame(setup, { seed });
  const total = { apply: 0, game: 0, seat: 0 };
  for (const action of played.history) {
    total.game += timed(() => game.fork({ seed }));
    total.seat += timed(() => game.seat(game.toAct).fork({ seed }));
    total.apply += timed(() => game.apply(action));
  }
  return { game: total.game / total.apply, seat: total.seat / total.apply };
});
report("A game's fork against an apply", median(ratios.map(({ game }) => game)), { most: 3 });
report("A seat's fork against an apply", median(ratios.map(({ seat }) => seat)), { most: 3 });
