// The packed package, installed in an empty folder where there is no Rust.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ensurePackages, ROOT, which } from "../scripts/tools.js";

ensurePackages();
const cwd = mkdtempSync(join(tmpdir(), "knight-moves-"));
after(() => rmSync(cwd, { recursive: true }));

const bin = join(cwd, "bin");
mkdirSync(bin);
for (const name of ["node", "npm", "npx", "sh"]) symlinkSync(which(name), join(bin, name));
const env = { ...process.env, PATH: bin, npm_config_local_prefix: cwd };
const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8" });

const packed = execFileSync("npm", ["pack", "--silent", "--pack-destination", cwd], {
  cwd: ROOT,
  encoding: "utf8",
});
writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
run("npm", "install", "--silent", `./${packed.trim()}`);

test("the API works in Node, and is all that the package exports", () => {
  const program = `
    import init, * as all from "knight-moves";
    await init();
    console.log(Object.keys(all).join(), all.route("e2", "e4").path.join(), all.answer("1\\na1 h8").output);`;
  assert.equal(
    run("node", "--input-type=module", "-e", program),
    "answer,check,default,distances,formats,generate,route e2,g3,e4 6\n\n",
  );
});

test("the API has types, and they catch a wrong call", () => {
  const program = `
    import init, { answer, distances, route, type FormatId, type Route } from "knight-moves";
    await init();
    const found: Route = route("a1", "j10", { width: 10, height: 10, piece: [1, 2], blocked: ["b3"] });
    export const numbers: (number | null)[] = [found.moves, answer("", "poj1915").errors[0].line];
    export const ends: [number, number][] = route([0, 0], [3, 3], { index: 1 }).path;
    export const moves: Int32Array = distances([0, 0]).moves;
    // @ts-expect-error
    export const id: FormatId = "uva";
    // @ts-expect-error
    route("a1", 8);`;
  writeFileSync(join(cwd, "use.ts"), program);
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"), "");
});

test("the package carries the page in one file", () => {
  assert.match(
    readFileSync(join(cwd, "node_modules/knight-moves/site/knight-moves.html"), "utf8"),
    /<title>Knight Moves/,
  );
});

test("npx knight-moves serves the page", async (t) => {
  const server = spawn("npx", ["--no", "knight-moves"], { cwd, env: { ...env, PORT: "0" }, detached: true });
  t.after(() => process.kill(-server.pid));
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  assert.match(await (await fetch(url)).text(), /<title>Knight Moves/);
  for (const folder of ["pkg", "pkg/board"]) {
    const response = await fetch(`${url}www/${folder}/knight_moves_bg.wasm`);
    assert.ok(WebAssembly.validate(await response.arrayBuffer()));
  }
  // Python comes from the package that this one depends on.
  const installed = join(cwd, "node_modules/knight-moves");
  const { dependencies } = JSON.parse(readFileSync(join(installed, "package.json")));
  const folder = `pyodide-${dependencies.pyodide}`;
  assert.ok(!existsSync(join(installed, "site", folder)));
  assert.ok(WebAssembly.validate(await (await fetch(`${url}${folder}/pyodide.asm.wasm`)).arrayBuffer()));
});
