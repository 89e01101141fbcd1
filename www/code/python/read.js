// Finds the calls that Python code offers, and fetches what runs it.

import { functionFor } from "../calls.js";

/** @import { Call, Reading } from "../calls.js" */

/** The size of each of Pyodide's files, by its name. */
const SIZES = /** @type {Record<string, number>} */ (/** @type {unknown} */ (process.env.PYODIDE_SIZES));
const SCRIPTS = ["pyodide.asm.mjs", "pyodide.js"];
/** @type {Record<string, ArrayBuffer>} */
const files = {};

/** @param {string} code @param {string | null} typedCall @returns {Reading} */
export function readPython(code, typedCall) {
  /** @type {Call[]} */
  const calls = [];
  let receiver = "";
  for (const [, className, indent, name, parameters] of code.matchAll(
    /^class (\w+)|^([ \t]*)def (\w+)\(([^)]*)\)/gm,
  )) {
    if (className) receiver = `${className}().`;
    else if (!indent || (receiver && /^\s*self\b/.test(parameters))) {
      const count = parameters
        .split(",")
        .filter((parameter) => /^\s*(?!self\b)\w[^=]*$/.test(parameter)).length;
      calls.push(...functionFor(indent ? receiver + name : name, name, count));
    }
  }
  return {
    calls,
    typedCall,
    readsInput: /\binput\b|\bstdin\b|\bopen\(\s*0|\bread\(\s*0/.test(code),
    nameClash: "",
    program: () => ({
      worker: [
        ...SCRIPTS.map((name) => new TextDecoder().decode(files[name])),
        process.env.PYTHON_WORKER,
      ].join("\n;"),
      isModule: true,
      data: { code, files },
      grace: 2,
      lineOf: () => 0,
    }),
  };
}

/**
 * Fetches those of Pyodide's files that the page does not have yet.
 * @param {string | null} folder
 * @param {AbortSignal} signal
 * @param {(progress: string) => void} report
 */
export async function fetchPython(folder, signal, report) {
  if (!folder)
    throw new Error(
      "this single file tests only JavaScript. Test Python on the site that the file came from, or on your own machine with: knight test solution.py",
    );
  const missing = Object.keys(SIZES).filter((name) => !files[name]);
  const total = missing.reduce((sum, name) => sum + SIZES[name], 0);
  let fetched = 0;

  /** @param {string} name */
  async function fetchFile(name) {
    const response = await fetch(`${folder}${name}`, { signal });
    const counter = new TransformStream({
      transform(chunk, stream) {
        fetched += chunk.length;
        report(`fetching Python, ${Math.floor((100 * fetched) / total)}%`);
        stream.enqueue(chunk);
      },
    });
    const file = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (file.byteLength !== SIZES[name]) throw new Error(`${name} did not come whole`);
    files[name] = file;
  }

  await Promise.all(missing.map(fetchFile)).catch((error) => {
    throw new Error(
      `Python could not be fetched from this site (${error.message}). Check the connection, and press Test again`,
    );
  });
}
