// Runs Python in the sandbox, by Pyodide. Nothing can be fetched here, so read.js puts its two scripts in
// front of this one, and hands in its other files.

// @ts-expect-error: the build makes it text
import driver from "../../../src/judge/drivers/python.py";
import { badCall, crashed, serve, unsupported } from "../serve.js";
// @ts-expect-error: the build makes it text
import harness from "./harness.py";

/** @import { PyodideInterface } from "pyodide" */
/** @import { Ending, Printer } from "../serve.js" */
/** @typedef {Record<string, ArrayBuffer>} Files */

const SIGINT = 2;

/** That of the run that is going on. @type {Printer | undefined} */
let current;

serve(async (/** @type {{ code: string, files: Files }} */ { code, files }) => {
  const pyodide = await start(files);
  pyodide.setStdout(writerTo("output"));
  pyodide.setStderr(writerTo("log"));
  pyodide.FS.writeFile("driver.py", driver);
  pyodide.FS.writeFile("harness.py", harness);
  const python = pyodide.pyimport("harness");
  const [message, line] = python.syntax_error(code) ?? [];
  if (message) throw { message, line };

  return async ({ format, call, input, seconds }, printer) => {
    current = printer;
    const deadline = performance.now() + 1000 * seconds;
    interruptWhen(pyodide, () => printer.isFlooded || performance.now() > deadline);
    try {
      const exception = python.run(code, format, call, input)?.toJs();
      if (performance.now() > deadline) return { ending: "too slow" };
      return exception ? endingOf(exception, call) : { ending: "finished" };
    } catch (error) {
      if (performance.now() > deadline) return { ending: "too slow", isBroken: true };
      const cause = String(error).split("\n")[0];
      return {
        ...unsupported(`stopped the browser's Python (${cause}). Test it with the knight command`, 0),
        isBroken: true,
      };
    }
  };
});

/** @param {Files} files @returns {Promise<PyodideInterface>} */
async function start(files) {
  const { loadPyodide } = /** @type {typeof import("pyodide")} */ (/** @type {unknown} */ (self));
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (address) => new Response(files[String(address).replace(/.*\//, "")], { headers });
  const lockFileContents = new TextDecoder().decode(files["pyodide-lock.json"]);
  // @ts-expect-error: pyodide.asm.mjs declares it
  const createPyodideModule = _createPyodideModule;
  return loadPyodide({ indexURL: "handed-in:/", createPyodideModule, lockFileContents, jsglobals: {} });
}

/** @param {"output" | "log"} stream */
function writerTo(stream) {
  const decoder = new TextDecoder();
  return {
    write(/** @type {Uint8Array} */ bytes) {
      current?.[stream](decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/**
 * Ends a run without ending the worker, which takes seconds to start. Pyodide expects memory that another
 * thread writes a signal to, but a getter serves as well.
 * @param {PyodideInterface} pyodide
 * @param {() => boolean} isOver
 */
function interruptWhen(pyodide, isOver) {
  let isSent = false;
  const signals = {
    get 0() {
      if (isSent || !isOver()) return 0;
      isSent = true;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (signals)));
}

/** @param {[name: string, message: string, line: number]} exception @param {string} call @returns {Ending} */
function endingOf([name, message, line], call) {
  if (name === "ModuleNotFoundError")
    return unsupported(
      `imports what is not here (${message.split("\n")[0]}). Only Python's standard library can be used`,
      line,
    );
  if (name === "RecursionError" && message.startsWith("Stack overflow"))
    return unsupported("recurses more deeply than a browser allows. Test it with the knight command", line);
  return call && !line ? badCall(call, name, message) : crashed(name, message, line);
}
