// A static server for the built site, for www/ at its own address, and for Pyodide from its package.

import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** @param {string} folder */
const filesIn = (folder) => sirv(folder, { dev: true, etag: true });
/** @param {string} folder */
const beside = (folder) => fileURLToPath(new URL(folder, import.meta.url));

/**
 * Serves the page on loopback.
 * @param {number} port 0 for any that is free.
 */
export async function serve(port) {
  const [site, www] = [filesIn(beside("../site")), filesIn(beside("../www"))];
  const pyodide = filesIn(dirname(createRequire(import.meta.url).resolve("pyodide/package.json")));
  const server = createServer((request, response) => {
    const [, folder, path] = /^\/(www|pyodide-[\d.]+)(\/.*)/.exec(request.url ?? "") ?? [];
    if (!folder) return site(request, response);
    request.url = path;
    (folder === "www" ? www : pyodide)(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
