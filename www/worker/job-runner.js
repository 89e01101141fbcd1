// One kind of job in its own worker. Only the newest request is ever answered.

import { startWorker } from "../parts.js";
import { Delay } from "./delay.js";

/** @import { Jobs } from "./worker.js" */

/** How long an outdated job may run on, in ms. Ending it costs a new worker. */
const PATIENCE = 150;

/** @template {keyof Jobs} Job */
export class JobRunner {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{ args: unknown[], resolve: (result: never) => void, reject: (error: Error) => void } | null} */
  #newest = null;
  /**
   * The request that the worker has.
   * @type {object | null}
   */
  #running = null;
  #isSlow = false;
  #patience = new Delay();
  #job;

  /** @param {Job} job */
  constructor(job) {
    this.#job = job;
  }

  /**
   * The promise never settles if another request, or `cancel`, comes first.
   * @param {Parameters<Jobs[Job]>} args
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  run(...args) {
    return new Promise((resolve, reject) => {
      this.#newest = { args, resolve, reject };
      this.#advance();
    });
  }

  cancel() {
    this.#newest = null;
    this.#advance();
  }

  #advance() {
    if (this.#isSlow && this.#running !== this.#newest) this.#stop();
    if (this.#running || !this.#newest) return;
    if (!this.#worker) {
      this.#worker = startWorker();
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = () => this.#hear({ error: "part of the page could not load, so reload it" });
    }
    this.#running = this.#newest;
    const worker = this.#worker;
    Promise.all(this.#newest.args.map(readable)).then((args) => worker.postMessage({ job: this.#job, args }));
  }

  /** @param {{ started?: true, result?: unknown, error?: string }} message */
  #hear({ started, result, error }) {
    if (started) {
      this.#patience.restart(PATIENCE, () => {
        this.#isSlow = true;
        this.#advance();
      });
      return;
    }
    if (this.#newest && this.#running === this.#newest) {
      if (error === undefined) this.#newest.resolve(/** @type {never} */ (result));
      else this.#newest.reject(new Error(error));
      this.#newest = null;
    }
    // Wasm memory never shrinks, so a worker that has done heavy work, or failed, is not kept.
    if (this.#isSlow || error !== undefined) this.#stop();
    this.#patience.cancel();
    this.#running = null;
    this.#advance();
  }

  #stop() {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    this.#running = null;
    this.#isSlow = false;
  }
}

/**
 * On a page that was opened from a file, Safari's workers cannot read a Blob, so they get its bytes. One
 * that cannot be read here either, or is over every limit, is left for the worker to refuse.
 * @param {unknown} arg
 */
function readable(arg) {
  const needsReading = location.protocol === "file:" && arg instanceof Blob && arg.size <= 256 * 2 ** 20;
  return needsReading ? arg.arrayBuffer().catch(() => arg) : arg;
}
