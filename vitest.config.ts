import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "unit", include: ["packages/**/*.test.ts"] } },
      { extends: true, test: { name: "command", include: ["tests/command/**/*.test.ts"] } },
      { extends: true, test: { name: "package", include: ["tests/package/**/*.test.ts"] } },
      { extends: true, test: { name: "browser", include: ["tests/browser/**/*.test.ts"] } },
    ],
  },
});
