// Tells a browser at once about every file that the first screen needs, which it would otherwise find
// one import after another.

import { existsSync, readFileSync } from "node:fs";

const ROOT = new URL("..", import.meta.url);

/** The page, with a preload for each of those files as they now stand. */
export function pageWithPreloads() {
  const modules = new Set(["www/main.js"]);
  let wasm = "www/pkg/knight_moves_bg.wasm";
  for (const path of modules) {
    const url = new URL(path, ROOT);
    const source = existsSync(url) ? readFileSync(url, "utf8") : "";
    for (const [, relative] of source.matchAll(/^(?:import|\}).* from "(\..+)";/gm)) {
      modules.add(new URL(relative, url).href.slice(ROOT.href.length));
    }
    if (source.includes("export function light")) {
      modules.add("www/pkg/board/knight_moves.js");
      wasm = "www/pkg/board/knight_moves_bg.wasm";
    }
  }
  return withPreloads(readFileSync(new URL("index.html", ROOT), "utf8"), [...modules], wasm);
}

/**
 * @param {string} html
 * @param {string[]} modules
 * @param {string} wasm
 */
export function withPreloads(html, modules, wasm) {
  const links = modules.map((path) => `<link rel="modulepreload" href="${path}">`);
  return html.replace(
    "</head>",
    () => `<link rel="preload" href="${wasm}" as="fetch" crossorigin>${links.join("")}</head>`,
  );
}
