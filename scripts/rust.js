// Finds Rust for WebAssembly, wasm-pack and the tools that it runs, and installs those that are missing.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { ask, fail, ROOT, run, say, TO_STDERR, which, whichAll } from "./tools.js";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "knight-moves");
const TARGET = "wasm32-unknown-unknown";
/** A Rust for which conda-forge has the WebAssembly library. */
const CONDA_RUST = "1.96.0";
/** The newer wasm-pack needs Rust 1.91. The older lacks some of its tools for ARM on macOS and Windows. */
const WASM_PACK = { newer: "0.15.1", older: "0.14.0", rustForNewer: 91 };
/** An older wasm-opt cannot read what Rust writes. */
const OLDEST_BINARYEN = 117;

/**
 * Puts a cached tool first on `PATH`. An install that was cut short is run again.
 * @param {string} name
 * @param {(folder: string) => void} install
 */
function useCached(name, install) {
  const folder = join(CACHE, name);
  const stamp = join(folder, ".installed");
  if (!existsSync(stamp)) {
    install(folder);
    mkdirSync(folder, { recursive: true });
    writeFileSync(stamp, "");
  }
  process.env.PATH = join(folder, "bin") + delimiter + process.env.PATH;
}

function hasWasmTarget() {
  return existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET]));
}

/** The wasm-bindgen command must be the very version of the crate. */
function bindgenVersion() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  return /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
}

function useConda() {
  useCached(`rust-${CONDA_RUST}`, (folder) => {
    say(`Installing Rust for WebAssembly and wasm-pack in ${folder} (about 2 GB, once)`);
    const rust = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    const tools = ["wasm-pack", "binaryen", "geckodriver"];
    const create = ["create", "-y", "-q", "-p", folder, "-c", "conda-forge"];
    run("micromamba", [...create, ...rust, ...tools], TO_STDERR);
  });
  const version = bindgenVersion();
  if (ask("wasm-bindgen", ["--version"]) === `wasm-bindgen ${version}`) return;
  useCached(`wasm-bindgen-${version}`, (folder) => {
    say(`Compiling wasm-bindgen ${version} in ${folder} (about a minute, once)`);
    // An unoptimised build takes a third of the time, and runs fast enough.
    const env = { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" };
    const args = ["install", "wasm-bindgen-cli", "--version", `${version}`, "--debug", "--root", folder];
    // Its default features are TLS, which it only needs for a driver on another machine.
    run("cargo", [...args, "--no-default-features"], { ...TO_STDERR, env });
  });
}

/**
 * Puts Rust for WebAssembly and wasm-pack on `PATH`.
 * @returns {string[]} The flags that wasm-pack then needs.
 */
export function ensureWasmTools() {
  if (!hasWasmTarget() && which("micromamba")) useConda();
  requireRust(Number(/rust-version = "1\.(\d+)"/.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1]));
  if (!hasWasmTarget()) {
    if (!which("rustup"))
      fail(
        `Rust with the ${TARGET} target is needed. Install rustup from https://rustup.rs, then run this again.`,
      );
    say("Adding Rust's WebAssembly target");
    run("rustup", ["target", "add", TARGET], TO_STDERR);
  }
  if (!which("wasm-pack")) {
    const needsNewer = process.arch === "arm64" && process.platform !== "linux";
    if (needsNewer) requireRust(WASM_PACK.rustForNewer);
    const version = rustVersion() >= WASM_PACK.rustForNewer ? WASM_PACK.newer : WASM_PACK.older;
    useCached(`wasm-pack-${version}`, (folder) => {
      say(`Compiling wasm-pack in ${folder} (a few minutes, once)`);
      run("cargo", ["install", "wasm-pack", "--version", version, "--locked", "--root", folder], TO_STDERR);
    });
  }
  // Left to itself, wasm-pack downloads the tools that it runs.
  const hasMatchingBindgen = ask("wasm-bindgen", ["--version"]) === `wasm-bindgen ${bindgenVersion()}`;
  return hasMatchingBindgen && which("wasm-opt") && which("geckodriver") ? ["--mode", "no-install"] : [];
}

/** The 95 of 1.95. */
function rustVersion() {
  return Number(/rustc 1\.(\d+)/.exec(ask("rustc", ["--version"]))?.[1]);
}

/** @param {number} needed */
function requireRust(needed) {
  const found = rustVersion();
  if (found < needed) {
    fail(
      `Rust is 1.${found}, and this needs 1.${needed} or later. Run “rustup update”, or install rustup from https://rustup.rs.`,
    );
  }
}

/** wasm-pack takes the first wasm-opt on `PATH`, however old. These flags see that it takes none too old. */
export function optimiserFlags() {
  const all = whichAll("wasm-opt");
  const versionOf = (/** @type {string} */ path) => Number(/\d+/.exec(ask(path, ["--version"]))?.[0]);
  const recent = all.find((path) => versionOf(path) >= OLDEST_BINARYEN);
  if (recent && recent !== all[0]) process.env.PATH = dirname(recent) + delimiter + process.env.PATH;
  if (recent || all.length === 0) return [];
  say(
    `${all[0]} is older than version ${OLDEST_BINARYEN}, so the WebAssembly is left unoptimised and larger. Update binaryen, or remove it.`,
  );
  return ["--no-opt"];
}
