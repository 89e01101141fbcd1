// What changes the position: clicks, typed text, and the buttons that start afresh.

import { edit } from "./state.js";

/** @import { Scene } from "../pkg/knight_moves.js" */
/** @import { State } from "./state.js" */

/** The edits that bring back the empty chessboard and the knight. */
const CHESSBOARD = {
  squares: "",
  blocked: "",
  width: "8",
  height: "8",
  piece: "knight",
  labels: "chess",
  view: "",
};

/**
 * The index of the square with that chess name, or -1.
 * @param {Scene} scene
 * @param {string} square
 */
export function indexOf({ cells }, square) {
  return cells.findIndex((cell) => cell.square === square);
}

/**
 * What a click on a square does.
 * @param {State} state
 * @param {string} square
 */
export function choose(state, square) {
  const { from, to, cells, practice } = state.scene;
  const index = indexOf(state.scene, square);
  if (index < 0) return state;
  if (state.isPainting) return paint(state, square, !cells[index].isBlocked);
  if (practice && !practice.isOver)
    return index === practice.trail.at(-1) ? state : edit(state, { hop: square });
  if (from === null) return edit(state, { from: square });
  return to === null ? edit(state, { to: square }) : edit(state, { "new-start": square }, "always");
}

/**
 * @param {State} state
 * @param {string} square
 * @param {boolean} block
 */
export function paint(state, square, block) {
  return edit(state, { [block ? "block" : "unblock"]: square });
}

/**
 * @param {State} state
 * @param {boolean} isPainting
 * @returns {State}
 */
export function setPainting(state, isPainting) {
  return { ...state, isPainting, error: "" };
}

/**
 * Applies the text of a field, or the labels' menu.
 * @param {State} state
 * @param {string} field
 * @param {string} text
 */
export function type(state, field, text) {
  if (field === "squares") {
    // Even text that is refused takes the place of the last path, its verdict, and any ends that it brought.
    const labels = text.trim() === "" && { labels: state.chosenLabels };
    const ends = state.typed.squares?.broughtEnds && { from: "", to: "" };
    return edit(state, { "forget-path": "", ...ends, squares: text, ...labels }, "always");
  }
  const values = { [field]: text };
  // Squares that were refused are tried again, since this may be what they were waiting for.
  for (const key of ["blocked", "squares"]) {
    if (key !== field && state.typed[key]?.refusal) values[key] = state.typed[key].text;
  }
  return edit(field === "labels" ? { ...state, chosenLabels: text } : state, values, "if squares are lost");
}

/**
 * @param {State} state
 * @param {string} piece
 */
export function choosePiece(state, piece) {
  const { a, b, ...typed } = state.typed;
  return edit({ ...state, typed }, { piece });
}

/**
 * Removes the start and the end.
 * @param {State} state
 */
export function clear(state) {
  return type({ ...state, isPainting: false }, "squares", "");
}

/**
 * Brings back the empty chessboard and the knight.
 * @param {State} state
 */
export function reset(state) {
  return edit({ ...state, isPainting: false, typed: {}, chosenLabels: "chess" }, CHESSBOARD, "always");
}
