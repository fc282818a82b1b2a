import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createSiteServer } from "../../../site/build/serve.ts";
import { basePath, outDir } from "../../../site/build/settings.ts";
import { hydrated } from "./checks.ts";
import { launchChromium } from "./chromium.ts";

export * from "./checks.ts";

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof DEVICES;
export const devices = Object.keys(DEVICES) as Device[];

export interface OpenOptions extends BrowserContextOptions {
  device?: Device;
  /** Runs in the page before its own scripts, to break storage for instance. */
  before?: () => void;
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
}

export interface Site {
  url(path: string): string;
  /** Opens a path in a fresh browser profile. Service workers are blocked unless `serviceWorkers` allows them. */
  open(path: string, options?: OpenOptions): Promise<Page>;
  server(): Server;
}

/**
 * Serves the built site on loopback for the tests of one file or suite. A test fails if any page that it opened logs
 * an error, throws, or asks another host for anything; such a request is stopped before it leaves the browser.
 */
export function useSite({ directory = outDir, base = basePath } = {}): Site {
  let server: Server;
  let browser: Browser;
  let origin: string;
  const contexts: BrowserContext[] = [];
  const problems: string[] = [];

  beforeAll(async () => {
    server = createSiteServer(directory, base).listen(0, "127.0.0.1");
    await once(server, "listening");
    origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    browser = await launchChromium();
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(problems.splice(0), "console errors and calls to other hosts").toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.closeAllConnections();
    server?.close();
  });

  const url = (path: string) => origin + base + path.replace(/^\//, "");

  async function open(path: string, { device = "desktop", before, expectedErrors, ...options }: OpenOptions = {}) {
    const context = await browser.newContext({ ...DEVICES[device], serviceWorkers: "block", ...options });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    const report = (problem: string) => expectedErrors?.test(problem) || problems.push(problem);
    context.on("console", (message) => {
      if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
    });
    context.on("weberror", (error) => report(String(error.error().stack ?? error.error())));
    await context.route(
      (address) => address.origin !== origin,
      (route) => {
        problems.push(`another host: ${route.request().url()}`);
        return route.abort();
      },
    );
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url(path));
    if (options.javaScriptEnabled !== false) await hydrated(page);
    return page;
  }

  return { url, open, server: () => server };
}

/** For `before`: storage that is switched off. */
export function blockStorage(): void {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

/** For `before` or `page.evaluate`: storage that can be read and has no room left. */
export function fillStorage(): void {
  Storage.prototype.setItem = () => {
    throw new DOMException("No room", "QuotaExceededError");
  };
}
