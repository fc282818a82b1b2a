import type { Page } from "playwright-core";

export interface Result {
  path: string;
  text: string;
}

export async function openSearch(page: Page): Promise<void> {
  await page.locator(".search-opener").click();
  await page.locator(".search-results[aria-busy=false]").waitFor({ state: "attached" });
}

/** The results on show, once names and full text have both answered. */
export async function results(page: Page): Promise<Result[]> {
  const list = page.locator(".search-results[aria-busy=false]");
  return list.evaluate((settled) =>
    [...settled.querySelectorAll("a")].map((link) => ({
      path: link.pathname + link.hash,
      text: link.textContent ?? "",
    })),
  );
}

export async function search(page: Page, query: string): Promise<Result[]> {
  await page.getByRole("searchbox", { name: "Search the rules" }).fill(query);
  return results(page);
}
