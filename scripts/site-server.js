// Serves site/ on loopback, for the tests and the measurements.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { ROOT } from "./tools.js";

/** It is served from a sub-path, as on a school's web space. */
const FOLDER = "/class/knight";

export async function serveSite() {
  const files = sirv(join(ROOT, "site"));
  const server = createServer((request, response) => {
    request.url = request.url?.startsWith(`${FOLDER}/`) ? request.url.slice(FOLDER.length) : "/elsewhere";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${FOLDER}/`, close: () => server.close().closeAllConnections() };
}
