import { join } from "node:path";
import { expect, test } from "vitest";
import { startSample } from "./test-support/samples.ts";
import { useWorkbench } from "./test-support/workbench.ts";

const { folder } = useWorkbench();
const start = () => startSample("server/server.ts", join(folder, "game.json"), "0");

function clientOf(address: string, token?: string) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return {
    async post(route: string, body?: unknown) {
      const text = typeof body === "string" ? body : JSON.stringify(body);
      const response = await fetch(`${address}${route}`, { method: "POST", headers, body: text });
      return { status: response.status, ...(await response.json()) };
    },
    async *watch() {
      let text = "";
      const { body } = await fetch(`${address}/watch`, { headers });
      for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
        const messages = (text + chunk).split("\n\n");
        text = messages.pop();
        for (const message of messages) yield JSON.parse(message.slice("data: ".length));
      }
    },
    /** Connects, reads the first message and hangs up. */
    async now() {
      for await (const news of this.watch()) return news;
    },
  };
}

test("two players finish a game on the sample server, through reconnections and a crash", async () => {
  let server = await start();
  const joined = [await clientOf(server.address).post("/join"), await clientOf(server.address).post("/join")];
  const as = (side: string) => clientOf(server.address, joined.find((player) => player.side === side).token);
  expect((await clientOf(server.address).post("/join")).status).toBe(409);

  const { toAct } = (await clientOf(server.address).now()).view;
  const other = joined.find(({ side }) => side !== toAct).side;
  const [action] = (await as(toAct).now()).actions;
  const refused = [
    await clientOf(server.address, "guess").post("/act", action),
    await as(other).post("/act", action),
    await as(toAct).post("/act", { type: "withdraw", side: other }),
    await as(toAct).post("/act", "{"),
    await as(toAct).post("/act", " ".repeat(100_000)),
  ];
  expect(refused.map(({ status }) => status)).toEqual([401, 422, 422, 422, 422]);

  const stream = as(toAct).watch();
  const first = (await stream.next()).value;
  expect([(await as(toAct).post("/preview", action)).ok, (await as(toAct).post("/act", action)).ok]).toEqual([
    true,
    true,
  ]);
  const second = (await stream.next()).value;
  expect(second.view).not.toEqual(first.view);
  await stream.return();

  await server.stop();
  server = await start();
  expect(await as(toAct).now()).toEqual(second);

  let { view } = second;
  while (!view.state.result) {
    const { actions } = await as(view.toAct).now();
    expect((await as(view.toAct).post("/act", actions.at(-1))).status).toBe(200);
    ({ view } = await clientOf(server.address).now());
  }
  expect(view.events.at(-1).type).toBe("game-over");
});
