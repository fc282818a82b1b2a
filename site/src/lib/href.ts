const base = import.meta.env.BASE_URL.replace(/\/$/, "");

/** An address on this site, under whatever base path it was built for: `href("/odds/")`. */
export function href(path: `/${string}`): string {
  return base + path;
}
