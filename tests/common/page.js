// What the tests in every browser share: waiting, and two more ways to serve the page.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect as anyExpect } from "@playwright/test";
import sirv from "sirv";
import { ROOT } from "../../scripts/tools.js";

export const expect = anyExpect.configure({ timeout: 30_000 });

/** Waits until `read` gives the expected value, or one that matches it. */
export function until(read, expected) {
  const value = expect.poll(read, { intervals: [20] });
  return expected instanceof RegExp ? value.toMatch(expected) : value.toEqual(expected);
}

/** Serves a folder at a sub-path, as a school's web space would. */
export async function serveFolder(folder) {
  const [files, path] = [sirv(join(ROOT, folder), { dev: true }), "/class/knight"];
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(`${path}/`) ? request.url.slice(path.length) : "/elsewhere";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${path}/`,
    close: () => server.close().closeAllConnections(),
  };
}
