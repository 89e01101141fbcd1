// The worker's end of a sandbox, for every language: it takes requests, and sends what the code prints.

/** @import { Reply, Request } from "./sandbox.js" */
/** @typedef {Partial<Reply> & { ending: string, isBroken?: boolean }} Ending `isBroken` asks for a new worker. */
/** @typedef {(request: Request, printer: Printer) => Promise<Ending>} Run */

/** In characters, for one run. */
export const MOST_OUTPUT = 16_000_000;
export const MOST_LOG = 10_000;
/** The first writes to each stream are sent at once, since it may hang after any of them. Others wait some ms. */
const PROMPT_WRITES = 50;
const INTERVAL = 20;
const BROKEN = { ending: "unsupported", errors: "the code broke the part that runs it", isBroken: true };

export class Printer {
  #unsent = { output: "", log: "" };
  #sizes = { output: 0, log: 0 };
  #writes = { output: 0, log: 0 };
  #lastSent = 0;
  #send;

  /** @param {(message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get isFlooded() {
    return this.#sizes.output > MOST_OUTPUT;
  }

  get isLogFull() {
    return this.#sizes.log > MOST_LOG;
  }

  /** Adds to what is judged. @param {string} text */
  output(text) {
    if (!this.isFlooded) this.#write("output", text.slice(0, MOST_OUTPUT + 1));
  }

  /** Adds to what is only shown. @param {string} text */
  log(text) {
    if (this.isLogFull) return;
    const room = MOST_LOG - this.#sizes.log;
    this.#write("log", text.length > room ? `${text.slice(0, room)}\n(The rest is left out.)` : text);
  }

  /** @param {"output" | "log"} stream @param {string} text */
  #write(stream, text) {
    this.#unsent[stream] += text;
    this.#sizes[stream] += text.length;
    if (this.#writes[stream]++ < PROMPT_WRITES || performance.now() > this.#lastSent + INTERVAL) this.flush();
  }

  /** @param {object} [ending] */
  flush(ending) {
    this.#send({ ...this.#unsent, ...ending });
    [this.#unsent, this.#lastSent] = [{ output: "", log: "" }, performance.now()];
  }
}

/**
 * Answers the page. The first answer is empty, unless it has the `message` of what `prepare` threw.
 * @param {(data: never) => Promise<Run>} prepare What it throws has a `line` if the code cannot be parsed.
 */
export function serve(prepare) {
  self.onmessage = async ({ data, ports: [port] }) => {
    const send = port.postMessage.bind(port);
    // With these, code could keep the page busy, or leave it waiting.
    for (const name of ["postMessage", "Worker", "close"]) {
      for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) Reflect.deleteProperty(scope, name);
    }
    try {
      const run = await prepare(/** @type {never} */ (data));
      port.onmessage = async ({ data: request }) => {
        const [printer, started] = [new Printer(send), performance.now()];
        const ending = await run(request, printer).catch(() => BROKEN);
        const seconds = (performance.now() - started) / 1000;
        printer.flush({ ...(printer.isFlooded ? { ending: "flooded" } : ending), seconds });
      };
      send({});
    } catch (error) {
      const { message, line } = /** @type {Error & { line?: number }} */ (error);
      send({ message, line });
    }
  };
}

/** @param {string} name @param {string} message @param {number} line @returns {Ending} */
export function crashed(name, message, line) {
  const place = line ? ` on line ${line}` : "";
  return { ending: "crashed", exception: name + place, errors: `${name}: ${message}`, line };
}

/** The code needs what it cannot have here, which says nothing about the code. @param {string} errors @param {number} line */
export function unsupported(errors, line) {
  return { ending: "unsupported", errors: line ? `line ${line} ${errors}` : `the code ${errors}`, line };
}

/** @param {string} call @param {string} name @param {string} message */
export function badCall(call, name, message) {
  const errors = `the call ${call} did not reach your code (${name}: ${message}). Correct it under Call, or empty that field`;
  return { ending: "unsupported", errors };
}
