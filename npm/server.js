// A static server for the built site, and for www/ at its own address.

import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** @param {string} folder */
const filesIn = (folder) => sirv(fileURLToPath(new URL(folder, import.meta.url)), { dev: true, etag: true });

/**
 * Serves the page on loopback.
 * @param {number} port 0 for any that is free.
 */
export async function serve(port) {
  const [site, www] = [filesIn("../site"), filesIn("../www")];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith("/www/")) return site(request, response);
    request.url = request.url.slice("/www".length);
    www(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
