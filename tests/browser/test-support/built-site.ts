import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Every page of a built site: its path from the site's root, and its HTML. */
export function builtPages(directory: string): Map<string, string> {
  const files = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".html"));
  return new Map(
    files.map((file) => [
      `/${file.replaceAll("\\", "/").replace(/index\.html$/, "")}`,
      readFileSync(join(directory, file), "utf8"),
    ]),
  );
}

/** The values of some attributes in a page's tags. Text never holds a raw "<", so it cannot pass for a tag. */
function attributes(html: string, names: RegExp): string[] {
  const tags = html.replace(/(<script\b[^>]*>).*?<\/script>/gs, "$1").match(/<[a-z](?:"[^"]*"|[^">])*>/g) ?? [];
  return tags.flatMap((tag) =>
    [...tag.matchAll(/\s([\w-]+)="([^"]*)"/g)].filter(([, name]) => names.test(name)).map(([, , value]) => value),
  );
}

/** Addresses that leave the site or its base path, or name a file or anchor that is not there; and ids used twice. */
export function brokenLinks(directory: string, base: string): string[] {
  const pages = builtPages(directory);
  const ids = new Map([...pages].map(([path, html]) => [path, attributes(html, /^id$/)]));
  const faults = new Map<string, string>();
  for (const [path, html] of pages) {
    const here = new URL(base + path.slice(1), "http://localhost");
    for (const address of attributes(html, /^(href|src|component-url|renderer-url)$/)) {
      const { origin, pathname, hash } = new URL(address, here);
      const target = decodeURIComponent(pathname.slice(base.length - 1));
      const exists = pages.has(target) || (/\.\w+$/.test(target) && existsSync(join(directory, target)));
      // A tool keeps its state in the fragment as name=value, which is no anchor.
      const anchor = hash.includes("=") ? "" : decodeURIComponent(hash.slice(1));
      if (
        origin !== here.origin ||
        !pathname.startsWith(base) ||
        !exists ||
        (anchor && !ids.get(target)?.includes(anchor))
      ) {
        if (!faults.has(address)) faults.set(address, `${address} on ${path}`);
      }
    }
    const own = ids.get(path) ?? [];
    for (const id of own.filter((each, index) => own.indexOf(each) !== index))
      faults.set(`id ${id}`, `id ${id} twice on ${path}`);
  }
  return [...faults.values()];
}
