// A two-player server on loopback. It keeps the game in one file, and carries on from that after a restart.
// Usage: npx tsx samples/server/server.ts FILE [PORT]
//
//   POST /join     takes a free side, and gives its token: send that as "Authorization: Bearer TOKEN"
//   GET  /watch    server-sent events: the view and the legal actions, now and after each change; no token, a spectator
//   POST /preview  what an action would cost and risk
//   POST /act      takes an action
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { createGame, findScenario, loadGame, type Seat, scenarioSetup } from "coffin-canyon";

const MOST_BYTES = 20_000;
const [file = "game.json", port = "8080"] = process.argv.slice(2);

interface Stored {
  readonly save: string;
  readonly players: [token: string, side: string][];
}

const stored: Stored | undefined = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
// Whoever knows the seed knows every roll, so it is random and never leaves the server.
const game = stored
  ? loadGame(stored.save)
  : createGame(scenarioSetup(findScenario("skirmish")), { seed: randomUUID() });
const players = new Map(stored?.players);

function keep(): void {
  const data: Stored = { save: game.save(), players: [...players] };
  writeFileSync(`${file}.new`, JSON.stringify(data), { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
}

// The first listener, so that no player hears of a roll that a crash could take back.
game.subscribe(keep);

function reply(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function join(response: ServerResponse): void {
  const side = game.state.sides.find(({ id }) => ![...players.values()].includes(id))?.id;
  const token = randomUUID();
  if (side) {
    players.set(token, side);
    keep();
  }
  reply(response, side ? 200 : 409, side ? { token, side } : { error: "Both sides are taken." });
}

/** Each message is whole, so a client that reconnects has nothing to catch up on. */
function watch(response: ServerResponse, seat: Seat | undefined): void {
  const send = (): void => {
    const news = { view: seat?.view() ?? game.view(), actions: seat?.actions() ?? [] };
    response.write(`data: ${JSON.stringify(news)}\n\n`);
  };
  response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
  response.on("close", (seat ?? game).subscribe(send));
  send();
}

/** Whatever is not JSON comes out as undefined, which a seat refuses like any other nonsense. */
async function bodyOf(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of request) {
      bytes += chunk.length;
      if (bytes <= MOST_BYTES) chunks.push(chunk);
    }
    return bytes <= MOST_BYTES ? JSON.parse(Buffer.concat(chunks).toString()) : undefined;
  } catch {
    return undefined;
  }
}

const server = createServer(async (request, response) => {
  const { authorization } = request.headers;
  const side = players.get(authorization?.replace(/^Bearer /, "") ?? "");
  const seat = side === undefined ? undefined : game.seat(side);
  const route = `${request.method} ${request.url}`;
  if (authorization && !seat) return reply(response, 401, { error: "That token is not from this game." });
  if (route === "POST /join") return join(response);
  if (route === "GET /watch") return watch(response, seat);
  if (route !== "POST /act" && route !== "POST /preview") return reply(response, 404, { error: "No such route." });
  if (!seat) return reply(response, 401, { error: "Join first, and send your token." });
  const action = await bodyOf(request);
  const answer = route === "POST /act" ? seat.apply(action) : seat.preview(action);
  reply(response, answer.ok ? 200 : 422, answer);
});

server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
