import type { AddressInfo } from "node:net";
import { createSiteServer } from "./serve.ts";
import { basePath, outDir } from "./settings.ts";

const server = createSiteServer(outDir, basePath);
server.on("listening", () => {
  console.log(`Coffin Canyon is at http://localhost:${(server.address() as AddressInfo).port}${basePath}`);
});
server.once("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error("That port is taken, so another is used.");
  server.listen(0, "localhost");
});
server.listen(Number(process.env.PORT ?? 4321), "localhost");
