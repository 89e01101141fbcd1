// The page's one state, and the small functions that change it. There is no DOM here, and no rule:
// a change is an edit to the link, which the wasm checks and turns into a scene.

import { wasm } from "../wasm.js";
import { advance, play, seek } from "./playback.js";

/** @import { Scene } from "../types.js" */
/** @import { Playback } from "./playback.js" */
/** @typedef {Record<string, string>} Edits New values for keys of the link. "" removes one. */

/**
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Playback} playback Along the route, or through the steps of the search.
 * @property {number} speed Of the search, in steps a second.
 * @property {boolean} isStill Whether the user has asked for reduced motion.
 * @property {boolean} isPainting Whether a click blocks a square.
 * @property {string | null} caption What a judge's case says in place of the scene's sentence.
 * @property {boolean} ownsAddress Whether the address should follow the scene.
 * @property {{ text: string, source: "link" | "board" | "editor" } | null} error
 */

const MOVES_A_SECOND = 2.2;
const LONGEST_ANIMATION = 7.5;

/** @param {boolean} isStill @returns {State} */
export function initial(isStill) {
  return {
    scene: wasm.scene(""),
    playback: { at: 0, end: 0, rate: 1, since: null },
    speed: 1,
    isStill,
    isPainting: false,
    caption: null,
    ownsAddress: false,
    error: null,
  };
}

/**
 * The link's keys and values.
 * @param {Scene} scene
 * @returns {Edits}
 */
export function keysOf(scene) {
  return Object.fromEntries(new URLSearchParams(scene.link));
}

/**
 * @param {State} state
 * @param {Scene} scene
 * @returns {State}
 */
function show(state, scene) {
  const { step, route, view } = scene;
  const end = step?.last ?? Math.max(0, route.length - 1);
  const rate = step ? state.speed : Math.max(MOVES_A_SECOND, end / LONGEST_ANIMATION);
  const resting = { at: step?.number ?? end, end, rate, since: null };
  const isPainting = state.isPainting && !scene.picture && view !== "try";
  const plays = view === "route" && !state.isStill && !isPainting;
  return { ...state, scene, playback: plays ? play(resting) : resting, isPainting, error: null };
}

/**
 * Runs a change. If the wasm refuses it, everything stays as it was, and the reason is shown.
 * @param {State} state
 * @param {NonNullable<State["error"]>["source"]} source
 * @param {(state: State) => State} change
 * @returns {State}
 */
export function attempt(state, source, change) {
  try {
    return change(state);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    // A message starts with the link's key, which means nothing to someone who clicked or typed.
    const text = source === "link" ? `Bad link. ${message}` : message.replace(/^\w+: /, "");
    const ownsAddress = state.ownsAddress && source !== "link";
    // A playing search would wipe the message with its next step.
    const playback = state.scene.step ? seek(state.playback, state.playback.at) : state.playback;
    return { ...state, error: { text, source }, ownsAddress, playback };
  }
}

/**
 * @param {State} state
 * @param {string} link
 * @returns {State}
 */
export function openLink(state, link) {
  return { ...show(state, wasm.scene(link)), caption: null, ownsAddress: false };
}

/**
 * Gives the board to a judge's case.
 * @param {State} state
 * @param {Scene} scene
 * @param {string | null} caption
 * @returns {State}
 */
export function openCase(state, scene, caption) {
  const isShown = scene.link === state.scene.link && scene.origin === state.scene.origin;
  return { ...(isShown ? state : show(state, scene)), caption, ownsAddress: false };
}

/**
 * @param {State} state
 * @param {Edits} edits
 * @param {number | null} origin
 * @returns {State}
 */
function edit(state, edits, origin) {
  const link = new URLSearchParams({ ...keysOf(state.scene), ...edits }).toString();
  return { ...show(state, wasm.scene(link, origin)), ownsAddress: true };
}

/**
 * Changes how the position is shown.
 * @param {State} state
 * @param {Edits} edits
 */
function look(state, edits) {
  return edit(state, edits, state.scene.origin);
}

/**
 * Changes the position, which is then no longer a judge's.
 * @param {State} state
 * @param {Edits} edits
 */
export function move(state, edits) {
  return edit({ ...state, caption: null }, { route: "", step: "", hops: "", ...edits }, null);
}

/** @param {boolean} distances @param {Scene["view"]} view */
function views(distances, view) {
  return `${distances ? "distances" : ""},${view === "route" ? "" : view}`;
}

/**
 * Turns a view on, or off if it is on.
 * @param {State} state
 * @param {Scene["view"]} view
 */
export function toggleView(state, view) {
  const { distances, view: shown } = state.scene;
  return look(state, { view: views(distances, view === shown ? "route" : view), step: "", hops: "" });
}

/** @param {State} state @returns {State} */
export function toggleDistances(state) {
  const { distances, view } = state.scene;
  return { ...look(state, { view: views(!distances, view) }), playback: state.playback };
}

/**
 * Moves `by` routes on, round and round.
 * @param {State} state
 * @param {1 | -1} by
 */
export function turnRoute(state, by) {
  const { routeNumber, routes } = state.scene;
  const next = routeNumber + by;
  return look(state, { route: String(next < 1 ? routes : next > routes ? 1 : next) });
}

/**
 * What a click on a square does.
 * @param {State} state
 * @param {number} index
 */
export function choose(state, index) {
  const { from, to, cells, practice } = state.scene;
  const { square, isBlocked } = cells[index];
  if (state.isPainting) return paint(state, [index], !isBlocked);
  if (practice && !practice.hasArrived) return look(state, { hops: `${hops(state)},${square}` });
  if (from === null) return move(state, { from: square });
  return move(state, to === null ? { to: square } : { from: square, to: "" });
}

/** @param {State} state */
function hops(state) {
  return keysOf(state.scene).hops?.split(",") ?? [];
}

/** @param {State} state */
export function undoHop(state) {
  return look(state, { hops: hops(state).slice(0, -1).join() });
}

/**
 * @param {State} state
 * @param {number[]} indices
 * @param {boolean} block
 */
export function paint(state, indices, block) {
  const { cells } = state.scene;
  const blocked = cells.filter((cell, index) => (indices.includes(index) ? block : cell.isBlocked));
  return move(state, { blocked: blocked.map((cell) => cell.square).join() });
}

/**
 * @param {State} state
 * @param {boolean} isPainting
 * @returns {State}
 */
export function setPainting(state, isPainting) {
  const mustLeavePractice = isPainting && state.scene.view === "try";
  return { ...(mustLeavePractice ? toggleView(state, "try") : state), isPainting };
}

/**
 * Keeps the squares that fit the new size, and the view if that can.
 * @param {State} state
 * @param {string} board
 */
export function resize(state, board) {
  const keys = keysOf(state.scene);
  const [from, to, blocked] = [keys.from, keys.to, keys.blocked].map((names) =>
    wasm.squaresOn(board, names ?? ""),
  );
  const edits = { board, from, to, blocked };
  try {
    return move(state, edits);
  } catch {
    return move(state, { ...edits, view: views(state.scene.distances, "route") });
  }
}

/**
 * Removes the start and the end.
 * @param {State} state
 */
export function clear(state) {
  return move({ ...state, isPainting: false }, { from: "", to: "" });
}

/** @param {State} state */
export function reset(state) {
  return move(clear(state), { board: "", piece: "", blocked: "", view: "" });
}

/**
 * Takes a new playback, and keeps the search's step in line with it.
 * @param {State} state
 * @param {Playback} playback
 * @returns {State}
 */
export function setPlayback(state, playback) {
  const { step } = state.scene;
  const number = Math.floor(playback.at);
  const stepped = step && step.number !== number ? look(state, { step: String(number) }) : state;
  return { ...stepped, playback };
}

/**
 * Jumps to the next whole layer of the search, or the one before.
 * @param {State} state
 * @param {1 | -1} by
 */
export function jumpLayer(state, by) {
  const { number = 0, stops = [] } = state.scene.step ?? {};
  const stop = by > 0 ? stops.find((at) => at > number) : stops.findLast((at) => at < number);
  return setPlayback(state, seek(state.playback, stop ?? number));
}

/**
 * @param {State} state
 * @param {number} speed
 * @returns {State}
 */
export function setSpeed(state, speed) {
  return { ...state, speed, playback: { ...state.playback, rate: speed } };
}

/** @param {State} state @param {number} now */
export function tick(state, now) {
  return setPlayback(state, advance(state.playback, now));
}
