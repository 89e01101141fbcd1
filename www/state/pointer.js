// What the pointer shows before anything is decided: a route under the mouse, and a drag.

import { openScene } from "../wasm.js";
import { seek } from "./playback.js";
import { choose, indexOf } from "./position.js";
import { edit, restIn } from "./state.js";

/** @import { Scene } from "../pkg/knight_moves.js" */
/** @import { Drag, State } from "./state.js" */

/**
 * The scene with one end on another square, unless that is refused.
 * @param {Scene} scene
 * @param {string} end
 * @param {string} square
 */
function withEnd({ link }, end, square) {
  const opened = openScene(link, [[end, square]]);
  return opened?.refusals[0] === null ? opened.scene : null;
}

/**
 * Notes the square under the pointer, and previews the route to it while the end is still to be chosen.
 * @param {State} state
 * @param {string | null} square `null` when the pointer is off the board.
 * @returns {State}
 */
export function hover(state, square) {
  const { scene, isPainting, drag } = state;
  const wantsEnd = scene.from !== null && scene.to === null && scene.view === "route" && !isPainting && !drag;
  const isOther = square !== null && indexOf(scene, square) !== scene.from;
  const preview = wantsEnd && isOther ? withEnd(scene, "to", square) : null;
  return { ...state, hovered: square, preview };
}

/**
 * What a drag from a square would carry.
 * @param {Scene} scene
 * @param {number} index
 * @returns {Drag["what"] | null}
 */
export function carriedFrom({ practice, from, to }, index) {
  if (practice && !practice.isOver && index === practice.trail.at(-1)) return "knight";
  if (index === to) return "to";
  return index === from ? "from" : null;
}

/**
 * @param {State} state
 * @param {string} square
 * @returns {State}
 */
export function grab(state, square) {
  const { scene, playback } = state;
  const what = carriedFrom(scene, indexOf(scene, square));
  if (!what) return state;
  const drag = { what, before: scene, point: null };
  return { ...state, drag, preview: null, error: "", playback: seek(playback, Math.floor(playback.at)) };
}

/**
 * The knight follows the pointer. An end goes from square to square, and the route follows it.
 * @param {State} state
 * @param {string | null} square
 * @param {[number, number]} point In squares, from the board's top left.
 * @returns {State}
 */
export function dragOver(state, square, point) {
  const { drag } = state;
  if (!drag) return state;
  if (drag.what === "knight") return { ...state, drag: { ...drag, point } };
  if (square === null || indexOf(state.scene, square) === state.scene[drag.what]) return state;
  const scene = withEnd(drag.before, drag.what, square) ?? state.scene;
  const playback = restIn(state, scene);
  return { ...state, scene, playback: drag.what === "from" ? seek(playback, 0) : playback };
}

/**
 * Ends a drag. The whole of it is one change.
 * @param {State} state
 * @param {string | null} square `null` calls it off.
 * @returns {State}
 */
export function drop(state, square) {
  if (!state.drag) return state;
  const { what, before } = state.drag;
  const undone = { ...state, scene: before, playback: restIn(state, before), drag: null };
  if (square === null) return undone;
  if (what === "knight") return choose(undone, square);
  return indexOf(before, square) === before[what] ? undone : edit(undone, { [what]: square }, "always");
}
