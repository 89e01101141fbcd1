// What the scripts choose on other machines, with stand-in programs on PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test as anywhere } from "node:test";
import { ROOT } from "../../scripts/tools.js";

// The stand-ins are shell scripts.
const test = process.platform === "win32" ? anywhere.skip : anywhere;
const homes = mkdtempSync(join(tmpdir(), "knight-moves-"));
after(() => rmSync(homes, { recursive: true }));

const rustc = (version) => `case $1 in --version) echo "rustc ${version} (0 0)";; *) echo /;; esac`;

/** Evaluates a call on a machine with just these programs. Each is a path in the home folder, and its script. */
function onMachine(programs, module, call, env = {}) {
  const home = mkdtempSync(join(homes, "home-"));
  for (const [path, script] of Object.entries(programs)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\necho "\${0##*/} $*" >>"$HOME/calls"\n${script}\n`, {
      mode: 0o755,
    });
  }
  const source = `import * as tools from "./scripts/${module}.js"; console.log(JSON.stringify(tools.${call}) ?? null)`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", source], {
    cwd: ROOT,
    encoding: "utf8",
    env: { HOME: home, PATH: `${home}/bin:${home}/later`, ...env },
  });
  const calls = existsSync(join(home, "calls")) ? readFileSync(join(home, "calls"), "utf8") : "";
  return { value: status === 0 ? JSON.parse(stdout.replaceAll(home, "~")) : "failed", said: stderr, calls };
}

test("a Rust that is too old is told what it needs, before anything is installed", () => {
  const { value, said, calls } = onMachine(
    { "bin/rustc": rustc("1.87.0"), "bin/cargo": "", "bin/rustup": "" },
    "rust",
    "ensureWasmTools()",
  );
  assert.equal(value, "failed");
  assert.match(said, /1\.87.*1\.88 or later.*rustup update/s);
  assert.doesNotMatch(calls, /cargo|rustup/);
});

test("wasm-pack is installed at a version that builds on the Rust that is there, and works on the machine", () => {
  const setUp = (version, platform, arch) => {
    const pretend = `Object.defineProperties(process, { platform: { value: "${platform}" }, arch: { value: "${arch}" } })`;
    const machine = { "bin/rustc": rustc(version), "bin/cargo": "" };
    const { calls, said } = onMachine(machine, "rust", `ensureWasmTools(${pretend})`);
    return /^cargo install wasm-pack --version (\S+) --locked /m.exec(calls)?.[1] ?? said;
  };
  assert.equal(setUp("1.88.0", "linux", "x64"), "0.14.0");
  assert.equal(setUp("1.90.0", "linux", "arm64"), "0.14.0");
  assert.equal(setUp("1.91.0", "darwin", "arm64"), "0.15.1");
  assert.match(setUp("1.90.0", "darwin", "arm64"), /1\.90.*1\.91 or later.*rustup update/s);
});

test("a binaryen older than 117 is never used", () => {
  const opt = (version) => `echo "wasm-opt version ${version}"`;
  const flags = (programs) => onMachine(programs, "rust", "optimiserFlags()").value;
  assert.deepEqual([flags({}), flags({ "bin/wasm-opt": opt(117) })], [[], []]);
  assert.deepEqual(
    [flags({ "bin/wasm-opt": opt(108) }), flags({ "bin/wasm-opt": opt(116) })],
    [["--no-opt"], ["--no-opt"]],
  );
  const both = { "bin/wasm-opt": opt(108), "later/wasm-opt": opt(120) };
  assert.match(
    onMachine(both, "rust", "optimiserFlags().concat(process.env.PATH)").value.join(),
    /^~\/later:/,
  );
});

test("a driver on PATH is passed on", () => {
  const machine = { "bin/chromium": "", "bin/chromedriver": "", "bin/geckodriver": "" };
  assert.deepEqual(onMachine(machine, "browsers", 'driverFlags("chrome")').value, [
    "--chrome",
    "--chromedriver",
    "~/bin/chromedriver",
  ]);
  assert.deepEqual(onMachine(machine, "browsers", 'driverFlags("firefox")').value, [
    "--firefox",
    "--geckodriver",
    "~/bin/geckodriver",
  ]);
  assert.deepEqual(onMachine({}, "browsers", 'driverFlags("firefox")').value, ["--firefox"]);
});

test("a browser is found in the user's own folder, or where a setting says", () => {
  const firefox = (programs, env) => onMachine(programs, "browsers", 'findBrowser("firefox")', env);
  assert.equal(
    firefox({ "bin/firefox": "", "later/nightly": "" }, { FIREFOX: "nightly" }).value,
    "~/later/nightly",
  );
  assert.match(firefox({}, { FIREFOX: "/no/such" }).said, /FIREFOX is \/no\/such, but/);
  // One that is installed for everyone would be found first.
  if (!existsSync("/Applications/Firefox.app")) {
    const path = "Applications/Firefox.app/Contents/MacOS/firefox";
    assert.equal(firefox({ [path]: "" }).value, `~/${path}`);
  }
});

test("a missing browser is named, with the way to point to one", () => {
  const { value, said } = onMachine({}, "browsers", 'install(["firefox-esr"])');
  assert.equal(value, "failed");
  assert.match(said, /firefox-esr.*FIREFOX/);
});
