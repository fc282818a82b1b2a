/** What the worker tells a page about the cache: once when it has looked, and again when it has refilled. */
export interface CacheReport {
  readonly missing: number;
  readonly isRefilling: boolean;
}

/** The addresses that the cache lacks, each with the key that it belongs under. */
export async function missingFrom(cache: Cache, wanted: ReadonlyMap<string, string>): Promise<[string, string][]> {
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return [...wanted].filter(([, key]) => !held.has(key));
}

/** Fetches what is missing, in several lanes. A lane stops when the signal or the storage fails it. */
export async function refill(cache: Cache, missing: readonly [string, string][], lanes: number): Promise<void> {
  const queue = missing.values();
  const lane = async (): Promise<void> => {
    for (const [address, key] of queue) {
      const response = await fetch(address, { cache: "no-cache" });
      // A copy, since a browser refuses a redirected response as a page.
      if (response.ok) await cache.put(key, new Response(response.body, response));
    }
  };
  await Promise.allSettled(Array.from({ length: lanes }, lane));
}
