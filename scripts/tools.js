// Finds and runs programs, for the other scripts.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const EXECUTABLE = process.platform === "win32" ? ".exe" : "";

/**
 * Progress goes to standard error, since `npm pack --json` and its like read standard output.
 * @param {string} message
 */
export function say(message) {
  console.error(`» ${message}`);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @param {string} [advice] What to add if it fails.
 */
export function run(command, args, options = {}, advice = "") {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options });
  if (result.status !== 0) {
    const output = `${result.stdout ?? ""}${result.stderr ?? ""}`;
    fail(`${output}Failed: ${command} ${args.join(" ")}\n${result.error?.message ?? advice}`);
  }
  return result;
}

/**
 * For `run`: keeps standard output free.
 * @type {import("node:child_process").SpawnSyncOptions}
 */
export const TO_STDERR = { stdio: ["ignore", 2, 2] };

/**
 * What a command prints, or "" if it cannot run.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, args) {
  return spawnSync(command, args, { encoding: "utf8" }).stdout?.trim() ?? "";
}

/**
 * The paths of all of these programs that are on `PATH`.
 * @param {...string} names
 */
export function whichAll(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + EXECUTABLE)))
    .filter((path) => existsSync(path));
}

/** The first of them. @param {...string} names @returns {string | undefined} */
export function which(...names) {
  return whichAll(...names)[0];
}

export function ensurePackages() {
  const installed = statSync(join(ROOT, "node_modules/.package-lock.json"), { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  say("Installing the npm packages");
  // With its scripts, npm would build the wasm a second time. On Windows, only a shell can start npm.
  run("npm ci --ignore-scripts --include=dev", [], { ...TO_STDERR, shell: true });
}
