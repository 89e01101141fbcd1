// `npm run site`: writes the page to site/, ready for any static host, and the whole of it in one file.

import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { withPreloads } from "../npm/preloads.js";
import { ensurePackages, fail, ROOT, say } from "./tools.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

// As npm's `prepare`, this runs inside an install, which must not be started again.
if (!existsSync(join(ROOT, "node_modules/esbuild")) && process.env.npm_command !== "ci") ensurePackages();
const { build } = await import("esbuild").catch(() =>
  fail("The site needs the development packages: run “npm ci --include=dev”."),
);
await import("./build.js");

const SITE = join(ROOT, "site");
const BROWSERS = ["chrome108", "firefox127", "safari16.4"];
const STYLESHEETS = /(\s*<link rel="stylesheet"[^>]*>)+/;
const page = read("index.html").toString();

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
 * @param {Record<string, string>} [standIns] Source that takes the place of files, by their paths in www/.
 */
function bundle(options, standIns = {}) {
  /** @type {Plugin} */
  const plugin = {
    name: "stand-ins",
    setup(bundler) {
      bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
        const name = Object.keys(standIns).find((name) => join(ROOT, "www", name) === path);
        return name === undefined ? undefined : { contents: standIns[name] };
      });
    },
  };
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    plugins: [plugin],
    ...options,
  });
}

/** @param {BuildOptions} options @param {Record<string, string>} [standIns] */
async function bundledText(options, standIns) {
  return (await bundle({ ...options, write: false }, standIns)).outputFiles?.[0].text ?? "";
}

/** The worker, as a classic script. @param {string} source An expression for its wasm. */
function bundleWorker(source) {
  const standIn = `import load from "./bindings.js"; export * from "./bindings.js";
    export default () => load({ module_or_path: ${source} });`;
  const options = { entryPoints: ["www/worker/worker.js"], define: { "import.meta.url": '""' } };
  return bundledText(options, { "pkg/knight_moves.js": standIn });
}

/** @param {string} knight The address of the knight's picture. */
async function styles(knight) {
  const imports = [...page.matchAll(/rel="stylesheet" href="(.+?)"/g)].map(
    ([, path]) => `@import "./${path}";`,
  );
  const css = await bundledText({
    stdin: { contents: imports.join(""), loader: "css", resolveDir: ROOT },
    external: ["*.svg"],
  });
  return css.replace("../knight.svg", knight);
}

/** For a content security policy. @param {string} text */
function hashSource(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * The page with its styles and its first script inside it.
 * @param {{ knight: string, css: string, script: string }} parts
 */
function assemble({ knight, css, script }) {
  return page
    .replace(/<!--.*?-->/g, "")
    .replace(/\n\s+/g, "\n")
    .replaceAll("www/knight.svg", knight)
    .replace("script-src 'self'", `$& ${hashSource(script)}`)
    .replace("style-src 'self'", `style-src ${hashSource(css)}`)
    .replace(STYLESHEETS, () => `<style>${css}</style>`)
    .replace(/<script.*<\/script>/, "")
    .replace("</body>", () => `<script>${script}</script></body>`);
}

async function writeSite() {
  const [light, whole] = ["pkg/board", "pkg"].map((folder) =>
    writeHashed("knight.wasm", read(`www/${folder}/knight_moves_bg.wasm`)),
  );
  const workerName = writeHashed("worker.js", await bundleWorker(`"${whole}"`));
  const parts = `import load, { menu, scene } from "./pkg/board/knight_moves.js";
    export const loadModule = () => load({ module_or_path: "${light}" }).then(() => ({ menu, scene }));
    export const startWorker = () => new Worker("${workerName}");`;
  const { metafile } = await bundle(
    {
      entryPoints: ["www/main.js"],
      format: "esm",
      splitting: true,
      outdir: SITE,
      entryNames: "[name]-[hash]",
      metafile: true,
    },
    { "parts.js": parts },
  );
  const outputs = metafile?.outputs ?? {};
  // The entry comes first. The set grows as it is walked, by what each module imports.
  const modules = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === "www/main.js"));
  for (const path of modules) {
    for (const other of outputs[path].imports) if (other.kind === "import-statement") modules.add(other.path);
  }
  const names = [...modules].map((path) => basename(path));

  const knight = writeHashed("knight.svg", read("www/knight.svg"));
  const boot = await bundledText({ entryPoints: ["www/boot.js"], bundle: false });
  const html = assemble({
    knight,
    css: await styles(knight),
    script: boot.replace("./main.js", `./${names[0]}`),
  });
  const published = html.replace('href="site/knight-moves.html" hidden', 'href="knight-moves.html"');
  writeFileSync(join(SITE, "index.html"), withPreloads(published, names, light));

  for (const name of ["knight_moves.js", "bindings.js", "knight_moves_bg.wasm"]) {
    cpSync(join(ROOT, "www/pkg", name), join(SITE, "www/pkg", name));
  }
  cpSync(join(ROOT, "LICENSE"), join(SITE, "LICENSE"));
}

async function writeOneFile() {
  // Base64 compresses badly, so the wasm is compressed first.
  const packed = gzipSync(read("www/pkg/knight_moves_bg.wasm"), { level: 9 }).toString("base64");
  const unpackingSource = `new Response(new Response(Uint8Array.from(atob(WASM), (character) => character.charCodeAt(0)))
    .body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer()`;
  // The wasm is in the file once. The page writes it into the source of its workers.
  const parts = `import load, { menu, scene } from "./pkg/bindings.js";
    const WASM = "${packed}";
    let address;
    export const loadModule = () => load({ module_or_path: ${unpackingSource} }).then(() => ({ menu, scene }));
    export function startWorker() {
      const source = ['const WASM="', WASM, '";', ${JSON.stringify(await bundleWorker(unpackingSource))}];
      address ??= URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
      return new Worker(address);
    }`;
  const script = await bundledText(
    { entryPoints: ["www/boot.js"], define: { "import.meta.url": '""' } },
    { "parts.js": parts },
  );
  const knight = `data:image/svg+xml;base64,${read("www/knight.svg").toString("base64")}`;
  const html = assemble({ knight, css: await styles(knight), script })
    .replace(/<a id="offline".*?<\/a>/, "")
    .replace("script-src 'self'", "script-src")
    .replace("worker-src 'self'; connect-src 'self'", "worker-src blob:")
    .replace("img-src 'self'", "img-src data:");
  writeFileSync(join(SITE, "knight-moves.html"), `${html}<!--\n${read("LICENSE")}-->\n`);
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE);
await writeSite();
await writeOneFile();
say(`The page is in ${SITE}, and the whole of it in knight-moves.html there`);
