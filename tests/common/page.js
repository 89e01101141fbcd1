// What the tests in every browser share: waiting, and two more ways to serve the page.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect as anyExpect } from "@playwright/test";
import sirv from "sirv";
import { ROOT } from "../../scripts/tools.js";

export const expect = anyExpect.configure({ timeout: 30_000 });

/** Waits until `read` gives the expected value, or one that matches it. */
export function until(read, expected, timeout = undefined) {
  const value = expect.poll(read, { intervals: [20], timeout });
  return expected instanceof RegExp ? value.toMatch(expected) : value.toEqual(expected);
}

/** Serves a folder at a sub-path, as a school's web space would. */
export async function serveFolder(folder) {
  const [files, path] = [sirv(join(ROOT, folder), { dev: true }), "/class/knight"];
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    request.url = request.url.startsWith(`${path}/`) ? request.url.slice(path.length) : "/elsewhere";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${path}/`,
    asked,
    close: () => server.close().closeAllConnections(),
  };
}

/** A server that notes whatever reaches it. */
export async function listen() {
  const heard = [];
  const server = createServer((_, response) =>
    response.writeHead(200, { "access-control-allow-origin": "*" }).end(),
  );
  server.on("connection", () => heard.push("a connection")).on("request", ({ url }) => heard.push(url));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  return { url, heard, close: () => server.close().closeAllConnections() };
}
