// Node loads this before a student's JavaScript. Given a format's id, it feeds a function the cases of the input.

import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { casesOf } from "./javascript.js";

/** @import { Variables } from "./javascript.js" */

const { readFileSync } = fs;
const [format] = process.argv.splice(2);

// Judges have /dev/stdin, and Windows does not.
Object.assign(fs, {
  readFileSync: (/** @type {string} */ file, /** @type {BufferEncoding} */ encoding) =>
    readFileSync(file === "/dev/stdin" ? 0 : file, encoding),
});
syncBuiltinESMExports();

if (format) {
  const input = readFileSync(0, "utf8");
  Object.defineProperty(process, "stdout", { value: process.stderr });
  /** A line that is added to the student's code calls this. @param {(variables: Variables) => unknown} call */
  const knightFeed = (call) => {
    for (const variables of casesOf(format, input)) fs.writeSync(1, `${call(variables)}\n`);
    // A driver of the code's own may be waiting for its turn.
    process.exit();
  };
  Object.assign(globalThis, { knightFeed });
}
