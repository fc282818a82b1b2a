import { activationMachine, moraleMachine, thyrburnMachine } from "coffin-canyon/machines";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { AnyStateNode } from "xstate";
import { devices, expectSound, useSite } from "./test-support/site.ts";

const site = useSite();

function stepperOf(page: Page, name: string) {
  const stepper = page.locator(`[data-machine=${name}]`);
  const states = (selector: string) =>
    stepper.locator(selector).evaluateAll((boxes) => boxes.map((box) => box.getAttribute("data-state")));
  const button = (label: string) => stepper.getByRole("button", { name: label, exact: true });
  async function send(...events: string[]) {
    for (const event of events) await button(event).press("Enter");
  }
  return { stepper, states, button, send, lit: () => expect.poll(() => states("[data-lit]")) };
}

const nodesOf = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).flatMap((child) => [child, ...nodesOf(child)]);

test("each chart holds every state and transition of its machine, without JavaScript too", async () => {
  const page = await site.open("/machines/", { javaScriptEnabled: false });
  for (const machine of [activationMachine, moraleMachine, thyrburnMachine]) {
    const { stepper, states } = stepperOf(page, machine.id);
    const nodes = nodesOf(machine.root);
    expect(await states("[data-state]")).toEqual(nodes.map(({ path }) => path.join(".")));
    expect(await stepper.locator(".chart-row text:first-child").allTextContents()).toEqual(
      nodes.flatMap(({ config }) => Object.keys(config.on ?? {})),
    );
  }
});

test.each(devices)("a second failed test is Panic, by keyboard on %s", async (device) => {
  const page = await site.open("/machines/", { device, colorScheme: device === "phone" ? "dark" : "light" });
  const { stepper, send, lit } = stepperOf(page, "morale");
  await lit().toEqual(["steady"]);
  await send("FAIL_TEST");
  await lit().toEqual(["shaken.fresh"]);
  await send("FAIL_TEST");
  await lit().toEqual(["panicked.fresh"]);
  expect(await stepper.getByRole("status").innerText()).toContain("flee");
  await send("CALM");
  await lit().toEqual(["panicked.fresh"]);
  await send("Back");
  await lit().toEqual(["shaken.fresh"]);
  await expectSound(page);
});

test("an activation has two Actions and no third, and a Panicked one has one", async () => {
  const { button, send, lit } = stepperOf(await site.open("/machines/"), "activation");
  await send("ACTIVATE", "BEGUN", "MOVE");
  await expect.poll(() => button("ACT").getAttribute("aria-disabled")).toBe("false");
  await send("ACT");
  await lit().toEqual(["phase.moving", "input.free"]);
  await expect.poll(() => button("ACT").getAttribute("aria-disabled")).toBe("true");
  await send("Start again", "ACTIVATE_PANICKED", "BEGUN", "ACT");
  await lit().toEqual(["phase.ready", "input.free"]);
  await expect.poll(() => button("ACT").getAttribute("aria-disabled")).toBe("true");
});

test("a destroyed Device still owes its Fallout", async () => {
  const { send, lit } = stepperOf(await site.open("/machines/"), "thyrburn");
  await send("FEED", "TAKE_DICE", "DESTROY", "ROUND_ENDED");
  await lit().toEqual(["fallout"]);
  await send("RESOLVE");
  await lit().toEqual(["spent"]);
});
