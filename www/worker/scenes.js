// Works out large boards away from the page.

import { Lane } from "./lane.js";

const lane = new Lane("scene");

/** @param {import("../state/state.js").Change} change */
export function workOut({ link, edits }) {
  return lane.run(link, edits);
}
