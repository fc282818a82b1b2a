import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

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
self.addEventListener("message", (event) => {
  if (event.data === "take-over") void self.skipWaiting();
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
