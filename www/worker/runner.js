// Keeps the worker at whatever the state is waiting for. Nothing asks for a job: it follows from the state.

import { startWorker } from "../assets.js";
import { released } from "../press.js";
import { awaitedJobs, isSameRequest, receiveOutcome } from "../state/judge.js";
import { read } from "../text.js";

/** @import { Outcome, Request } from "../state/judge.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/** How many ms a job runs before the page says that it is busy, or ends it for being out of date. */
const PATIENCE = 150;
/** How many ms pass before a part that could not load is tried again. */
export const RETRY = 2000;

/** @param {Store} store */
export function mountWorker(store) {
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Request | "loading" | null} "loading" includes the wait before another try. */
  let running = null;
  let [isSlow, timer] = [false, 0];

  /** @param {State["worker"]} status */
  function report(status) {
    store.update((state) => (state.worker === status ? state : { ...state, worker: status }));
  }

  /** @param {Request} request */
  function isWanted(request) {
    return awaitedJobs(store.state).some((other) => isSameRequest(request, other));
  }

  function advance() {
    if (running && running !== "loading" && isSlow && !isWanted(running)) finish({ endsWorker: true });
    if (running) return;
    const [request] = awaitedJobs(store.state);
    if (!request) return report("quick");
    timer = window.setTimeout(() => {
      isSlow = true;
      if (store.state.worker === "quick") report("slow");
      advance();
    }, PATIENCE);
    if (worker) return send(worker, request);
    running = "loading";
    worker = startWorker();
    worker.onmessage = ({ data }) => (running === "loading" ? hearLoaded(data) : hearOutcome(data));
    worker.onerror = () => hearLoaded(false);
  }

  /** @param {Worker} worker @param {Request} request */
  async function send(worker, request) {
    running = request;
    // On a page that was opened from a file, Safari's workers cannot read a Blob.
    const mustRead = (/** @type {unknown} */ arg) =>
      location.protocol === "file:" && arg instanceof Blob && arg.size <= 2 ** 28;
    const args = request.args.map((arg) =>
      mustRead(arg) ? read(/** @type {Blob} */ (arg)).catch(() => arg) : arg,
    );
    worker.postMessage({ job: request.job, args: await Promise.all(args) });
  }

  /** @param {boolean} isLoaded */
  function hearLoaded(isLoaded) {
    finish({ endsWorker: !isLoaded });
    if (isLoaded) {
      if (store.state.worker === "failed") report("slow");
      return advance();
    }
    running = "loading";
    setTimeout(() => {
      running = null;
      advance();
    }, RETRY);
    report("failed");
  }

  /** @param {Outcome & { isCrash?: boolean }} outcome */
  function hearOutcome(outcome) {
    const request = /** @type {Request} */ (running);
    // Wasm memory never shrinks, so a worker that has done heavy work is not kept.
    finish({ endsWorker: isSlow || outcome.isCrash });
    store.drawNothingUntil(released());
    if (isWanted(request)) store.update(receiveOutcome, request, outcome);
    advance();
  }

  /** @param {{ endsWorker?: boolean }} options */
  function finish({ endsWorker }) {
    clearTimeout(timer);
    [running, isSlow] = [null, false];
    if (!endsWorker || !worker) return;
    Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    worker = null;
  }

  store.onChange(advance);
  advance();
}
