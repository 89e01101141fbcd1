// `npm run site`: writes the page to site/, ready for any static host, and the whole of it in one file.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, fail, ROOT, say } from "./tools.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

// As npm's `prepare`, this runs inside an install, which must not be started again.
if (
  process.env.npm_lifecycle_event !== "prepare" ||
  (!existsSync(join(ROOT, "node_modules/esbuild")) && process.env.npm_command !== "ci")
)
  ensurePackages();
const { build } = await import("esbuild").catch(() =>
  fail("The site needs the development packages: run “npm ci --include=dev”."),
);
const { minify } = await import("terser");
const { gzipAsync } = await import("@gfx/zopfli");
const { buildWasm } = await import("./build.js");
const api = await import("../npm/node.js");
await api.default();

const SITE = join(ROOT, "site");
const BROWSERS = ["chrome115", "firefox127", "safari16.4"];
const PYODIDE_FILES = [
  "pyodide.js",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const { version: pyodideVersion } = JSON.parse(String(read("node_modules/pyodide/package.json")));
const licences = `${read("LICENSE")}\nThe page includes acorn, under this licence:\n\n${read("node_modules/acorn/LICENSE")}`;
const page = read("index.html").toString();
const knight = `data:image/svg+xml,${String(read("www/knight.svg")).replace(/["#%<>\n]/g, encodeURIComponent)}`;

/** What the place for code holds as text. */
const testerParts = {
  MARKUP: String(read("www/code/section.html")).replace(/\n\s+/g, "\n"),
  STYLES: await bundle({ entryPoints: ["www/code/section.css"] }),
  JAVASCRIPT_WORKER: await bundle({ entryPoints: ["www/code/javascript/worker.js"] }),
  PYTHON_WORKER: await bundle({ entryPoints: ["www/code/python/worker.js"], loader: { ".py": "text" } }),
  PYODIDE_SIZES: Object.fromEntries(
    PYODIDE_FILES.map((name) => [name, read(`node_modules/pyodide/${name}`).length]),
  ),
};
const tester = await bundle({ entryPoints: ["www/code/section.js"], format: "esm" }, testerParts);

/** @param {string} path */
function read(path) {
  return readFileSync(join(ROOT, path));
}

/**
 * Writes a file under a name that changes with its content, so that no cache can mix two releases.
 * @param {string} name
 * @param {string | Buffer} content
 */
function writeHashed(name, content) {
  const hashed = name.replace(".", `-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.`);
  writeFileSync(join(SITE, hashed), content);
  return hashed;
}

/**
 * Bundles and minifies.
 * @param {BuildOptions} options
 * @param {Record<string, unknown>} [values] What the code finds in `process.env`.
 */
async function bundle(options, values = {}) {
  const names = Object.entries(values).map(([name, value]) => [`process.env.${name}`, JSON.stringify(value)]);
  const define = Object.fromEntries([...names, ["import.meta.url", '""']]);
  const settings = { absWorkingDir: ROOT, bundle: true, minify: true, target: BROWSERS, define };
  return (await build({ ...settings, ...options, charset: "utf8", write: false })).outputFiles[0].text;
}

/** For a content security policy. @param {string} text */
function hashSource(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/** Puts a file in the place of the imports that match. @param {RegExp} filter @param {string} file @returns {Plugin} */
function replacing(filter, file) {
  return {
    name: file,
    setup: (bundler) => bundler.onResolve({ filter }, () => ({ path: join(ROOT, file) })),
  };
}

/**
 * The page with its styles and its script inside it.
 * @param {string} assets The file in scripts/assets that takes the place of www/assets.js.
 * @param {Record<string, unknown>} values What that file needs.
 * @param {...Plugin} others
 */
async function assemble(assets, values, ...others) {
  const plugins = [replacing(/\/assets\.js$/, `scripts/assets/${assets}`), ...others];
  const main = await bundle({ entryPoints: ["www/main.js"], plugins }, values);
  // What Terser makes of it compresses better. Only wasm-bindgen's loader writes to the console.
  const compress = { passes: 3, sequences: false, hoist_funs: true, unsafe_arrows: true, drop_console: true };
  const { code = "" } = await minify(main, { ecma: 2020, compress });
  // A pattern in acorn holds the start of a comment, which would change where HTML ends the script.
  const script = code.replaceAll("<!--", "\\x3C!--");
  const styles = await bundle({ entryPoints: ["www/styles.css"], external: ["*.svg"] });
  const css = styles.replace("../knight.svg", `"${knight}"`);
  return page
    .replace(/<!--.*?-->/g, "")
    .replace(/\n\s+/g, "\n")
    .replaceAll("www/knight.svg", knight)
    .replace("img-src 'self'", "img-src data:")
    .replace("script-src 'self'", `$& ${hashSource(script)}`)
    .replace("style-src 'self'", `style-src ${hashSource(css)}`)
    .replace(/<link rel="stylesheet".*>/, () => `<style>${css}</style>`)
    .replace(/<script.*<\/script>\n/g, "")
    .replace("</body>", () => `<script>${script}</script></body>`);
}

async function writeSite() {
  const values = {
    FORMATS: api.formats().map(({ conventions, ...format }) => format),
    LIGHT_WASM: writeHashed("knight.wasm", read("www/pkg/board/knight_moves_bg.wasm")),
    WHOLE_WASM: writeHashed("knight.wasm", read("www/pkg/knight_moves_bg.wasm")),
    WORKER: writeHashed("worker.js", await bundle({ entryPoints: ["www/worker/worker.js"] })),
    TESTER: `./${writeHashed("tester.js", tester)}`,
    PYODIDE: `pyodide-${pyodideVersion}/`,
  };
  for (const name of PYODIDE_FILES)
    cpSync(join(ROOT, "node_modules/pyodide", name), join(SITE, values.PYODIDE, name));
  const html = await assemble("site.js", values);
  const withDownload = html.replace('href="site/knight-moves.html" hidden', 'href="knight-moves.html"');
  writeFileSync(join(SITE, "index.html"), withDownload);
  for (const name of ["knight_moves.js", "bindings.js", "knight_moves_bg.wasm"]) {
    cpSync(join(ROOT, "www/pkg", name), join(SITE, "www/pkg", name));
  }
  const pyodide = `${values.PYODIDE} holds Pyodide, unchanged, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).\nIts source is at https://github.com/pyodide/pyodide.\n`;
  writeFileSync(join(SITE, "LICENSE"), `${licences}\n${pyodide}`);
}

async function writeOneFile() {
  // It has the whole module too, but built for size and not for speed.
  const folder = "target/one-file";
  buildWasm(folder, "web", "--profile", "one-file");
  const bindings = replacing(/\/knight_moves\.js$/, `${folder}/knight_moves.js`);
  const packed = await gzipAsync(read(`${folder}/knight_moves_bg.wasm`), { numiterations: 1 });
  const contents = {
    ...testerParts,
    PYTHON_WORKER: "",
    WHOLE_WASM: Buffer.from(packed).toString("base64"),
    WORKER: await bundle({ entryPoints: ["www/worker/worker.js"], plugins: [bindings] }),
  };
  const html = (await assemble("one-file.js", contents, bindings))
    .replace(/<a id="offline".*?<\/a>/, "")
    .replace("script-src 'self'", "script-src")
    .replace("worker-src 'self' blob: data:; connect-src 'self'", "worker-src blob:");
  writeFileSync(join(SITE, "knight-moves.html"), `${html}<!--\n${licences}-->\n`);
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
writeFileSync(join(ROOT, "www/pkg/tester.js"), tester);
await writeSite();
await writeOneFile();
say(`The page is in ${SITE}, and the whole of it in knight-moves.html there`);
