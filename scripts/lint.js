// `npm run lint`: the formatters, the linters and the type checker.

import { ensurePackages, run, say } from "./tools.js";
// The type checker reads the declarations that the build writes.
import "./build.js";

ensurePackages();
const wasm = ["--target", "wasm32-unknown-unknown"];
const fuzz = ["--manifest-path", ".fuzz/Cargo.toml"];

say("rustfmt");
for (const crate of [["--all"], fuzz]) run("cargo", ["fmt", "--check", ...crate]);

say("clippy and rustdoc");
for (const args of [
  ["--all-targets"],
  ["--all-targets", ...wasm],
  ["--no-default-features"],
  ["--no-default-features", "--features", "web-light", ...wasm],
  fuzz,
]) {
  run("cargo", ["clippy", "--quiet", ...args, "--", "-D", "warnings"]);
}
run("cargo", ["doc", "--quiet", "--no-deps", "--lib"], {
  env: { ...process.env, RUSTDOCFLAGS: "-D warnings" },
});

say("Biome");
run(process.execPath, ["node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]);

say("tsc");
run(process.execPath, ["node_modules/typescript/bin/tsc", "--checkJs"]);
