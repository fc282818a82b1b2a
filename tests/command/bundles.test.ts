import { expect, test } from "vitest";
import { BUNDLE_TARGETS, bundleSize } from "../../bench/bundle-size.ts";

test.each(Object.entries(BUNDLE_TARGETS))(
  "a browser bundle of %s alone is at most %d kB gzipped",
  async (name, most) => {
    const size = await bundleSize(name);
    expect(size).toBeGreaterThan(1);
    expect(size).toBeLessThanOrEqual(most);
  },
);
