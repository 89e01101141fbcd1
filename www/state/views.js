// What changes how a position is shown.

import { advance, isPlaying, play, seek } from "./playback.js";
import { edit } from "./state.js";

/** @import { Scene } from "../pkg/knight_moves.js" */
/** @import { Playback } from "./playback.js" */
/** @import { State } from "./state.js" */

/**
 * The link's `view`.
 * @param {Pick<Scene, "view" | "distances" | "parents">} shown
 */
function viewKey({ view, distances, parents }) {
  return [view === "route" ? "" : view, distances ? "distances" : "", parents ? "parents" : ""].join();
}

/**
 * Chooses a view. A search that was left for a look at the same position goes on from its step.
 * @param {State} state
 * @param {Scene["view"]} view
 * @returns {State}
 */
export function chooseView(state, view) {
  const { scene, bookmark } = state;
  if (view === scene.view) return state;
  const savedStep = scene.step?.number ?? (bookmark?.link === scene.link ? bookmark.step : 0);
  const edits = { view: viewKey({ ...scene, view }) };
  if (view === "search") return edit(state, { ...edits, step: String(savedStep) });
  const next = edit(state, edits);
  return { ...next, bookmark: { link: next.scene.link, step: savedStep } };
}

/**
 * @param {State} state
 * @param {"distances" | "parents"} option
 */
export function toggle(state, option) {
  return edit(state, { view: viewKey({ ...state.scene, [option]: !state.scene[option] }) });
}

/**
 * Moves `by` routes on, round and round.
 * @param {State} state
 * @param {1 | -1} by
 */
export function turnRoute(state, by) {
  const { routeNumber, routes } = state.scene;
  const [key, value] = state.pending?.edits.at(-1) ?? [];
  const next = (key === "route" ? Number(value) : routeNumber) + by;
  return edit(state, { route: String(next < 1 ? routes : next > routes ? 1 : next) });
}

/**
 * Whether there is anything for the player to go through.
 * @param {State} state
 */
export function canPlay({ scene, playback }) {
  return scene.view !== "try" && playback.end > 0;
}

/**
 * Takes a new playback, and keeps the search's step in line with it.
 * @param {State} state
 * @param {Playback} playback
 * @returns {State}
 */
function setPlayback(state, playback) {
  const { step } = state.scene;
  const number = Math.floor(playback.at);
  const stepped =
    step && step.number !== number && !state.pending ? edit(state, { step: String(number) }) : state;
  return { ...stepped, playback, error: state.error };
}

/**
 * Pauses on a move or a step.
 * @param {State} state
 * @param {number} at
 * @returns {State}
 */
export function goTo(state, at) {
  return canPlay(state) ? { ...setPlayback(state, seek(state.playback, at)), error: "" } : state;
}

/**
 * Goes on from the move or step that the panel names. By 0, that is a pause.
 * @param {State} state
 * @param {number} by
 */
export function stepBy(state, by) {
  return goTo(state, Math.floor(state.playback.at) + by);
}

/** @param {State} state */
export function togglePlay(state) {
  if (!canPlay(state)) return state;
  return isPlaying(state.playback) ? stepBy(state, 0) : setPlayback(state, play(state.playback));
}

/**
 * Jumps to the next whole layer of the search, or the one before.
 * @param {State} state
 * @param {1 | -1} by
 */
export function jumpLayer(state, by) {
  const { number = 0, stops = [] } = state.scene.step ?? {};
  const stop = by > 0 ? stops.find((at) => at > number) : stops.findLast((at) => at < number);
  return goTo(state, stop ?? number);
}

/** @param {State} state @param {number} now */
export function tick(state, now) {
  return isPlaying(state.playback) ? setPlayback(state, advance(state.playback, now)) : state;
}
