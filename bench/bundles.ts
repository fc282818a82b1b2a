import { BUNDLE_TARGETS, bundleSize } from "./bundle-size.ts";

for (const name of [...Object.keys(BUNDLE_TARGETS), "createGame"]) {
  const [size, most] = [await bundleSize(name), BUNDLE_TARGETS[name]];
  const verdict = most === undefined ? "" : ` (target ${most} at most: ${size <= most ? "met" : "MISSED"})`;
  console.log(`A bundle of ${name} alone: ${size.toFixed(1)} kB${verdict}`);
}
