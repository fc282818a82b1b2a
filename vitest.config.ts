import { defineConfig } from "vitest/config";

import { findChromium } from "./tests/browser/test-support/chromium.ts";

// Only a run that insists on them fails for want of a browser.
const hasBrowser = Boolean(process.env.COFFIN_CANYON_NEEDS_BROWSER || findChromium());
if (!hasBrowser) console.warn("Leaving out the browser tests: put Chromium on PATH, or set CHROMIUM_PATH.");

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["packages/**/*.test.ts"] } },
      { extends: true, test: { name: "command", include: ["tests/command/**/*.test.ts"] } },
      { extends: true, test: { name: "package", include: ["tests/package/**/*.test.ts"] } },
      {
        extends: true,
        // A driven browser can race the page in ways that no person does. The report marks a test that was run again.
        test: {
          name: "browser",
          include: hasBrowser ? ["tests/browser/**/*.test.ts"] : [],
          retry: process.env.CI ? 1 : 0,
        },
      },
    ],
  },
});
