// The words over the board: what to do next, a remark on a judge's case, or why something was refused.

import { $, setText } from "../dom.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
export function mountHint(store) {
  store.onDraw((state) => {
    setText($("#error"), state.error);
    setText($("#remark"), state.error ? "" : (state.judgeCase?.remark ?? ""));
    setText($("#hint"), hint(state));
  });
}

/** @param {State} state */
function hint({ scene, pending, preview, isPainting, drag }) {
  const { picture, from, to, practice, view } = scene;
  if (pending) return "Working it out…";
  if (isPainting) return "Click or drag to block and unblock squares.";
  if (drag) return "Let go on a square, or off the board to call it off.";
  if (preview) return `${preview.sentence.join("")} Click to choose it.`;
  if (picture && view === "try") return "Paste a path in the text field, to have it checked.";
  if (picture) return "Boards larger than 26×26 are drawn as an image, and you type the squares.";
  if (from === null) return "Click a start square, then an end square.";
  if (view === "search")
    return to === null
      ? "Click an end square, or press Play."
      : "Press Play, or step with ›, → or Page Down.";
  if (to === null) return "Now click the end square.";
  if (scene.faulty.length > 0) return "The red route is a faulty search's. Click a new start to go on.";
  if (scene.leaps.length > 1)
    return `${scene.leaps.length} leaps lie on shortest routes. Press Next to go through the routes.`;
  if (!practice) return "Drag either end, or click a new start.";
  if (practice.hasArrived) return "Take a new puzzle, or click a new start.";
  if (scene.jumps.length === 0) return "There is no square to hop to. Drag the end, or press Clear.";
  return "Click a marked square, or drag the knight there.";
}
