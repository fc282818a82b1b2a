import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { type CacheReport, missingFrom, refill } from "./refill.ts";

declare const self: ServiceWorkerGlobalScope;
/** Every file of the built site, filled in by the build. */
declare const SITE_FILES: { url: string; revision: string | null }[];

const LANES = 6;

const site = new PrecacheController();
site.addToCacheList(SITE_FILES);

// A controller fetches one file at a time. Several that share the cache finish while the reader is still here.
self.addEventListener("install", (event) => {
  for (let lane = 0; lane < LANES; lane++) {
    const share = new PrecacheController();
    share.addToCacheList(SITE_FILES.filter((_, index) => index % LANES === lane));
    void share.install(event);
  }
});
self.addEventListener("activate", (event) => event.waitUntil(site.activate(event).then(() => self.clients.claim())));

let refilling: Promise<void> | undefined;

/** A browser may empty the cache and keep the worker, so a page asks before it says that the site is saved. */
async function checkCache(report: (state: CacheReport) => void): Promise<void> {
  const cache = await caches.open(site.strategy.cacheName);
  const missing = await missingFrom(cache, site.getURLsToCacheKeys());
  report({ missing: missing.length, isRefilling: missing.length > 0 });
  if (missing.length === 0) return;
  refilling ??= refill(cache, missing, LANES).finally(() => {
    refilling = undefined;
  });
  await refilling;
  report({ missing: (await missingFrom(cache, site.getURLsToCacheKeys())).length, isRefilling: false });
}

self.addEventListener("message", (event) => {
  if (event.data === "take-over") void self.skipWaiting();
  if (event.data === "check-cache") event.waitUntil(checkCache((state) => event.ports[0]?.postMessage(state)));
});

registerRoute(
  new PrecacheRoute(site, {
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname.replace(/\/index\.html$/, "")}/`, url)],
  }),
);
registerRoute(
  new NavigationRoute(({ request }) =>
    fetch(request).catch(async () => (await site.matchPrecache("404.html")) ?? Response.error()),
  ),
);
