// A worker of the tester's own, so that a long trial never holds up the judge's section.

/** @import { Jobs } from "../worker/worker.js" */
/** @import { Page } from "./button.js" */

/**
 * Starts a worker that has the whole wasm, and gives the way to ask it for a job.
 * @param {Page} page
 * @param {AbortSignal} signal Ends the worker.
 */
export async function connect(page, signal) {
  const worker = page.startWorker();
  signal.addEventListener("abort", () => worker.terminate());
  const nextMessage = () =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(false);
    });
  if (!(await nextMessage()))
    throw new Error("part of the page could not load. Check the connection, and try again");

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Parameters<Jobs[Job]>} args
   * @param {Transferable[]} [transfer]
   * @returns {Promise<Awaited<ReturnType<Jobs[Job]>>>}
   */
  return async (job, args, transfer = []) => {
    worker.postMessage({ job, args }, transfer);
    const { result, error } = await nextMessage();
    if (error) throw new Error(error);
    return result;
  };
}
