// The words over the board: what to do next, a remark on a judge's case, or why something was refused.

import { $, grouped, setText } from "../dom.js";
import { chosenFinding, outcomeOf } from "../state/judge.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
export function mountHint(store) {
  store.onDraw((state) => {
    const hasFailed = state.pending && state.worker === "failed";
    const error = hasFailed
      ? "The part that draws large boards could not load, and is being tried again."
      : state.error;
    setText($("#error"), error);
    setText($("#remark"), error ? "" : remark(state));
    setText($("#hint"), hint(state));
  });
}

/** @param {State} state */
function remark({ showsCase, judge, scene }) {
  const [mistake, found] = [chosenFinding(judge)?.mistake, outcomeOf(judge, "caseAt")?.result];
  if (!showsCase || !mistake || !found) return "";
  return `Line ${grouped(found.line)}: ${mistake}.${scene.faulty.length > 0 ? " The faulty search took the red route." : ""}`;
}

/** @param {State} state */
function hint({ scene, pending, preview, isPainting, isTouch, drag, caption }) {
  const { picture, from, to, practice, view } = scene;
  const [Click, click] = isTouch ? ["Tap", "tap"] : ["Click", "click"];
  if (pending) return "Working it out…";
  if (isPainting) return `${Click} or drag to block and unblock squares.`;
  if (drag) return "Let go on a square, or off the board to call it off.";
  if (preview) return `${preview.sentence.join("")} ${Click} to choose it.`;
  if (caption?.scene === scene) return caption.text;
  if (picture && view === "try") return "Paste a path in the Squares field, to have it checked.";
  if (picture && picture.dots.length < scene.width * scene.height)
    return "Each dot stands for several squares, and shows one that is reached if it can.";
  if (picture) return "Boards larger than 26×26 are drawn as an image, and you type the squares.";
  if (from === null) return `${Click} a start square, then an end square.`;
  if (view === "search" && to === null) return `${Click} an end square, or Play.`;
  if (view === "search")
    return isTouch ? "Tap Play, or step with ›." : "Press Play, or step with ›, → or Page Down.";
  if (to === null) return `Now ${click} the end square.`;
  if (scene.faulty.length > 0) return `The red route is a faulty search's. ${Click} a new start to go on.`;
  if (scene.allMoves.length > 1)
    return `${scene.allMoves.length} moves lie on shortest routes. ${Click} Next to go through the routes.`;
  if (!practice) return `Drag either end, or ${click} a new start.`;
  if (practice.isOver) return `Take a new puzzle, or ${click} a new start.`;
  if (scene.jumps.length === 0) return `There is no square to move to. Drag the end, or ${click} Clear.`;
  return `${Click} a marked square, or drag the knight there.`;
}
