// A static server for the page's own files, and no others.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { pageWithPreloads } from "./preloads.js";

const PAGE = /^\/(index\.html)?(\?|$)/;
/** A plain name under `/www/`: no dot folders, and no escapes. */
const PAGE_FILE = /^\/www(\/[\w-]+)+\.(js|css|svg|wasm)(\?|$)/;

/**
 * Serves the page on loopback.
 * @param {number} port 0 for any that is free.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(port) {
  const files = sirv(fileURLToPath(new URL("..", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (PAGE.test(request.url ?? ""))
      response.writeHead(200, { "content-type": "text/html" }).end(pageWithPreloads());
    else if (PAGE_FILE.test(request.url ?? "")) files(request, response);
    else response.writeHead(404).end("Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({
        url: `http://127.0.0.1:${address.port}/`,
        close: () => server.close().closeAllConnections(),
      });
    });
  });
}
