// Runs a stranger's code in a worker inside a frame that has no origin and no network. The page's own
// policy must allow the frame's script: index.html holds its hash.

/**
 * @typedef {object} Program What a sandbox starts.
 * @property {string} worker The worker's text. It speaks as serve.js does.
 * @property {boolean} isModule
 * @property {unknown} data Its first message.
 * @property {number} grace How many seconds past a run's limit it may take to stop by itself.
 * @property {(line: number) => number} lineOf The student's line for a line of the worker, or 0.
 */
/** @typedef {{ format: string, call: string, input: string, seconds: number }} Request */
/**
 * @typedef {object} Reply
 * @property {string} ending "finished", "crashed", "too slow", "flooded", or "unsupported" where the
 *   fault may be ours.
 * @property {string} output
 * @property {string} log
 * @property {string} exception Its name and its line.
 * @property {string} errors The exception with its message, or what is not supported.
 * @property {string} note What was left out of the code.
 * @property {string} returned What a function gave in place of a path.
 * @property {number} line In the student's text, or 0.
 * @property {number} seconds
 */

import { MOST_LOG, MOST_OUTPUT } from "./serve.js";

const FRAME_SCRIPT = `onmessage = ({ source, data: { worker, isModule, data }, ports: [port, framePort] }) => {
  if (source !== parent) return;
  const type = "text/javascript";
  const url = isModule ? "data:" + type + "," + worker.replace(/[^ -~]|[%#?]/gu, encodeURIComponent) : URL.createObjectURL(new Blob([worker], { type }));
  self.running = new Worker(url, { type: isModule ? "module" : "classic" });
  running.onerror = (event) => { event.preventDefault(); framePort.postMessage({ message: event.message, line: event.lineno }); };
  running.postMessage(data, [port]);
  framePort.onmessage = () => framePort.postMessage({});
};`;
const FRAME_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob: data:";
const SECONDS_TO_START = 90;
const SECONDS_TO_ANSWER = 3;
const LONGEST_MESSAGE = 500;
const KEPT_OF_FLOOD = 256_000;
const SHUT_DOWN = {
  ending: "crashed",
  exception: "the browser ending it, perhaps for lack of memory",
};

/** The code cannot be parsed, so nothing can be run. */
export class UnreadableCode extends Error {
  /** @param {string} message @param {number} line */
  constructor(message, line) {
    super(message);
    this.line = line;
  }
}

export class Sandbox {
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  /** @type {MessagePort[]} */
  #ports = [];
  /** What stopped the worker for good, where trying again would only take long. @type {Reply | null} */
  #fatal = null;

  /** @param {Program} program */
  constructor(program) {
    this.program = program;
  }

  /** Ends whatever is running. The next run starts afresh. */
  stop() {
    for (const port of this.#ports.splice(0)) port.close();
    this.#frame?.remove();
    this.#frame = null;
  }

  /** @throws {UnreadableCode} */
  async start() {
    const { worker, isModule, data, lineOf } = this.program;
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${FRAME_POLICY}"><script>${FRAME_SCRIPT}</script>`;
    const [workerChannel, frameChannel] = [new MessageChannel(), new MessageChannel()];
    [this.#frame, this.#ports] = [frame, [workerChannel.port1, frameChannel.port1]];
    frame.onload = () =>
      frame.contentWindow?.postMessage({ worker, isModule, data }, "*", [
        workerChannel.port2,
        frameChannel.port2,
      ]);
    document.body.append(frame);

    let timer = 0;
    /** @type {{ message?: unknown, line?: unknown }} */
    const { message, line } = await new Promise((resolve) => {
      workerChannel.port1.onmessage = ({ data }) => resolve(data);
      frameChannel.port1.onmessage = ({ data }) =>
        resolve({ message: data.message ?? "no reason was given", line: lineOf(data.line) });
      timer = window.setTimeout(() => resolve({ message: "it took too long" }), 1000 * SECONDS_TO_START);
    });
    clearTimeout(timer);
    if (!message) return;
    if (Number(line) > 0)
      throw new UnreadableCode(String(message).replace(/^(Uncaught )?(SyntaxError: )?/, ""), Number(line));
    throw new Error(`the part that runs code did not start in this browser (${message})`);
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  async run(request) {
    if (this.#fatal) return this.#fatal;
    if (!this.#frame) await this.start();
    const [port, framePort] = this.#ports;
    const longest = request.seconds + this.program.grace;
    let [output, log, timer] = ["", "", 0];
    /** What comes back is a stranger's data. @type {Record<string, unknown>} */
    const last = await new Promise((resolve) => {
      port.onmessage = ({ data }) => {
        output += textOf(data?.output, MOST_OUTPUT + 1 - output.length);
        log += textOf(data?.log, MOST_LOG + LONGEST_MESSAGE - log.length);
        if (data?.ending) resolve(data);
      };
      // The frame still answers while its worker is busy, unless the browser has ended them both.
      function cutOff() {
        const ended = { seconds: longest, isBroken: true };
        framePort.onmessage = () => resolve({ ending: "too slow", ...ended });
        framePort.postMessage(null);
        timer = window.setTimeout(() => resolve({ ...SHUT_DOWN, ...ended }), 1000 * SECONDS_TO_ANSWER);
      }
      timer = window.setTimeout(cutOff, 1000 * longest);
      port.postMessage(request);
    });
    clearTimeout(timer);
    if (last.isBroken) this.stop();
    const reply = {
      ending: textOf(last.ending),
      output: output.length > MOST_OUTPUT ? output.slice(0, KEPT_OF_FLOOD) : output,
      log,
      exception: textOf(last.exception),
      errors: textOf(last.errors),
      note: textOf(last.note),
      returned: textOf(last.returned),
      line: Number(last.line) || 0,
      seconds: Math.min(longest, Math.max(0, Number(last.seconds) || 0)),
    };
    if (last.isBroken && reply.ending === "unsupported" && !last.line) this.#fatal = reply;
    return reply;
  }
}

/** @param {unknown} value */
function textOf(value, longest = LONGEST_MESSAGE) {
  return typeof value === "string" ? value.slice(0, longest) : "";
}
