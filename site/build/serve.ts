import { existsSync, readFileSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

/** A server for a built site that behaves as a static host does: files under the base path, and 404.html for the rest. */
export function createSiteServer(directory: string, basePath: string): Server {
  if (!existsSync(directory)) throw new Error(`${directory} does not exist. Run "npm run build -w site" first.`);
  const serveFile = sirv(directory, { dev: true, etag: true });

  function notFound(response: ServerResponse): void {
    const page = join(directory, "404.html");
    response.writeHead(404, { "content-type": "text/html; charset=utf-8" });
    response.end(existsSync(page) ? readFileSync(page) : "Not found");
  }

  return createServer((request, response) => {
    if (!request.url?.startsWith(basePath)) return notFound(response);
    request.url = request.url.slice(basePath.length - 1);
    serveFile(request, response, () => notFound(response));
  });
}
