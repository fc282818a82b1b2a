import { expect, test } from "vitest";
import { useSite } from "./test-support/site.ts";

const site = useSite();

test("a later ability has a page that says where it is from, with a live example", async () => {
  const page = await site.open("/abilities/tough/", { device: "phone" });
  expect(await page.locator("main").innerText()).toContain("From the author's later edition");
  const example = page.locator(".example").first();
  await example.getByRole("button").first().click();
  await page.locator(".example[data-live]").waitFor();
  expect(await example.locator('li[data-model="golem"]').innerText()).toMatch(/Q4.*Tough/);
  expect(await example.locator(".notice").count()).toBe(0);
});

test("a draft is labelled, and a rulebook ability tells how the later edition differs", async () => {
  const page = await site.open("/abilities/cruel-jest/");
  expect(await page.locator("main").innerText()).toContain("marks it as a draft");
  await page.goto(site.url("/abilities/fast/"));
  expect(await page.locator("main").innerText()).toMatch(/later edition differs.*adds 2 inches/s);
});
