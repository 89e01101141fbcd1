// Works out large boards and typed squares away from the page.

import { JobRunner } from "./job-runner.js";

const runner = new JobRunner("scene");

/** @param {import("../state/state.js").Change} change */
export function workOut({ link, edits }) {
  return runner.run(link, edits);
}
