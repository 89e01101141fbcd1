// Runs JavaScript in the sandbox. read.js puts the student's code in front of this, as `self.pasted`.

import { casesOf } from "../../../src/judge/drivers/javascript.js";
import { notationOf } from "../calls.js";
import { badCall, crashed, serve, unsupported } from "../serve.js";
import { Browser } from "./browser.js";
import { formatLine, inspect } from "./inspect.js";
import { linkModules } from "./modules.js";
import { EXIT, nodeFor, Unsupported } from "./node.js";
import { PathReader } from "./paths.js";
import { Timers } from "./timers.js";

/** @import { Variables } from "../../../src/judge/drivers/javascript.js" */
/** @import { Request } from "../sandbox.js" */
/** @import { Ending, Printer } from "../serve.js" */
/** @import { Import } from "./statements.js" */
/**
 * @typedef {object} Loader What the code is loaded with as a library. It fills in `names` and `calls`.
 * @property {Record<string, unknown>} names Its top-level variables.
 * @property {Map<string, (variables: Variables) => unknown>} calls
 * @property {(demonstrated: string[], declares: boolean) => boolean} wants Whether to run a statement that makes these calls.
 * @property {(error: unknown) => void} skip
 */
/** @typedef {{ lines: number[], aliases: Import[], named: string[] }} Data */

/** @type {{ asProgram: () => Promise<void>, asLibrary: (loader: Loader) => Promise<void> }} */
const pasted = Reflect.get(self, "pasted");
/** LeetCode and Node supply these. */
const NOT_HERE = /\b(_|Queue|Deque|(Min|Max)?PriorityQueue|SharedArrayBuffer)\b(?= is not defined|$)/;

const PROTOTYPES = [Object, Array, String, Number, Map, Set].map(({ prototype }) => prototype);
const countMethods = () => PROTOTYPES.flatMap(Reflect.ownKeys).length;

serve(async (/** @type {Data} */ data) => {
  const [globals, methods] = [new Set(Object.getOwnPropertyNames(self)), countMethods()];
  return async (request, printer) => {
    const run = new Run(data, request, printer);
    const ending = await run.toEnd();
    // The next run must find nothing of this one. What it added to a prototype takes a new worker.
    for (const name of Object.getOwnPropertyNames(self))
      if (!globals.has(name)) Reflect.deleteProperty(self, name);
    return { ...ending, note: run.note, returned: run.returned, isBroken: countMethods() !== methods };
  };
});

class Run {
  timers = new Timers();
  browser = new Browser();
  /** @type {Loader} */
  loader = { names: {}, calls: new Map(), wants: () => true, skip() {} };
  /** Hears what is logged during a call. @type {PathReader | null} */
  reader = null;
  /** The first statement that was left out for throwing, in words. */
  note = "";
  /** What such a statement needed that is not here. @type {Unsupported | null} */
  lack = null;
  /** What the first call that gave no path returned. */
  returned = "";

  /** @param {Data} data @param {Request} request @param {Printer} printer */
  constructor(data, request, printer) {
    this.data = data;
    this.request = request;
    this.printer = printer;
  }

  /** @returns {Promise<Ending>} */
  async toEnd() {
    const { call, input } = this.request;
    const node = nodeFor(
      call ? "" : input,
      (text) => this.print(text),
      (text) => this.printer.log(text),
      this.timers,
    );
    const console = this.console((text) => node.write(1, text));
    Object.assign(self, node.globals, this.timers.globals(), { console }, call && this.browser.globals());
    const modules = linkModules(this.data, () => this.loader.names, node.require);
    try {
      if (call) await this.feed();
      else {
        modules.makeMain();
        await this.timers.finish(pasted.asProgram());
        node.end();
      }
      return { ending: "finished" };
    } catch (error) {
      return error === EXIT && !call ? { ending: "finished" } : this.endingOf(error);
    }
  }

  /** Loads the code, and makes the call for each case. */
  async feed() {
    const { format, call, input } = this.request;
    let lacksResult = false;
    this.loader.wants = (demonstrated, declares) => {
      const isLeftOut = demonstrated.some((callee) => call.startsWith(callee));
      lacksResult ||= isLeftOut && declares;
      return !isLeftOut;
    };
    this.loader.skip = (error) => {
      const { name, message, line } = this.describe(error);
      if (error instanceof Unsupported) this.lack ??= error;
      // A statement that uses a demonstration's result throws because that was left out.
      else if (error !== EXIT && !lacksResult)
        this.note ||= `A statement was left out, since line ${line} threw ${name}: ${message}`;
    };
    await this.timers
      .finish(pasted.asLibrary(this.loader), { onlyWhileAwaited: true })
      .catch(this.loader.skip);
    const notation = notationOf(call);
    for (const variables of casesOf(format, input)) {
      this.reader = format === "odin" ? new PathReader(variables, notation) : null;
      this.browser.wasUsed = false;
      const result = await this.timers.finish(this.loader.calls.get(call)?.(variables));
      const answer = this.reader
        ? this.reader.answer(result)
        : formatLine([typeof result === "bigint" ? Number(result) : result]);
      if (answer === null) this.returned ||= inspect(result);
      this.printer.output(`${answer}\n`);
    }
  }

  /** What a program prints is its answer, and what a function prints is its log. @param {string} text */
  print(text) {
    if (this.request.call) {
      this.reader?.hear(text);
      return this.printer.log(text);
    }
    this.printer.output(text);
    if (this.printer.isFlooded) throw EXIT;
  }

  /** @param {(text: string) => unknown} write To standard output. */
  console(write) {
    /** @param {unknown[]} values */
    const aside = (...values) => void (this.printer.isLogFull || this.printer.log(`${formatLine(values)}\n`));
    /** @param {unknown[]} values */
    const log = (...values) => {
      if (!this.request.call) return void write(`${formatLine(values)}\n`);
      this.reader?.hearValues(values);
      aside(...values);
    };
    /** @param {unknown} value */
    const logOne = (value) => log(value);
    /** @type {Record<string | symbol, unknown>} */
    const methods = {
      log,
      info: log,
      debug: log,
      group: log,
      table: logOne,
      dir: logOne,
      error: aside,
      warn: aside,
    };
    return new Proxy(methods, { get: (_, name) => methods[name] ?? (() => {}) });
  }

  /** @param {unknown} error */
  describe(error) {
    const {
      name,
      message,
      stack = "",
    } = error instanceof Error ? error : { name: "a thrown value", message: inspect(error), stack: "" };
    const lines = [...String(stack).matchAll(/:(\d+):\d+\)?$/gm)].map(
      ([, line]) => this.data.lines[Number(line) - 1],
    );
    return { name: String(name), message: String(message), line: lines.find(Boolean) ?? 0 };
  }

  /** @param {unknown} error @returns {Ending} */
  endingOf(error) {
    const { name, message, line } = this.describe(error);
    if (error instanceof Unsupported) return unsupported(message, line);
    if (this.lack) return this.endingOf(this.lack);
    if (error === EXIT)
      return unsupported("ends the program, so it cannot be called for more than one case", 0);
    if (this.request.call && !line && error instanceof Error && /^(Type|Reference)Error$/.test(name))
      return badCall(this.request.call, name, message);
    const missing = name === "ReferenceError" && NOT_HERE.exec(message)?.[0];
    if (missing)
      return unsupported(
        `uses ${missing}, which is not supplied here. Paste your own, or do without it`,
        line,
      );
    if (this.browser.wasUsed)
      return unsupported(
        `threw ${name} (${message}), perhaps because it has no web page here. Under Call, name a function that needs none`,
        line,
      );
    if (!(error instanceof Error)) this.printer.log(`It threw ${message}\n`);
    return crashed(name, message, line);
  }
}
