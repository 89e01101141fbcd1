// `npm run build`: writes the whole wasm module to www/pkg, and the light one to www/pkg/board.

import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ensureWasmTools, optimiserFlags } from "./rust.js";
import { ROOT, run, say, TO_STDERR } from "./tools.js";

const flags = [...ensureWasmTools(), ...optimiserFlags()];
// Panic messages hold source paths, and the builder's home folder is nobody else's business.
// The data lies above the stack, so half the usual stack gives it shorter addresses.
const RUST_FLAGS = [`--remap-path-prefix=${homedir()}=~`, "-Clink-arg=-zstack-size=524288"];

/**
 * @param {string} folder
 * @param {string} feature
 * @param {...string} profile
 */
export function buildWasm(folder, feature, ...profile) {
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f") };
  const output = ["--target", "web", "--no-pack", "--out-name", "knight_moves", "--out-dir", `../${folder}`];
  const args = ["--log-level", "error", "build", "wasm", ...flags, ...profile, ...output];
  run("wasm-pack", [...args, "--", "--features", feature], { ...TO_STDERR, env });
  // wasm-pack's ignore file would keep the wasm out of `npm pack`.
  rmSync(join(ROOT, folder, ".gitignore"), { force: true });
}

say("Building the WebAssembly (about a minute the first time)");
buildWasm("www/pkg", "web");
buildWasm("www/pkg/board", "web-light", "--profile", "light");

// wasm-bindgen's functions cannot say that the module has not been loaded, so a file goes in front.
const [entry, bindings] = ["knight_moves.js", "bindings.js"].map((name) => join(ROOT, "www/pkg", name));
renameSync(entry, bindings);
const names = [...readFileSync(bindings, "utf8").matchAll(/^export function (\w+)/gm)].map(
  ([, name]) => name,
);
const lines = names.map((name) => `export const ${name} = guarded("${name}", bindings.${name});\n`);
writeFileSync(entry, `${readFileSync(join(ROOT, "scripts/entry.js"))}\n${lines.join("")}`);
