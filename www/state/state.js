// The page's one state. There is no DOM here, and no rule of chess: a change is a few edits to the link,
// which the wasm checks and turns into a scene.

import { openScene } from "../wasm.js";
import { NO_JUDGE } from "./judge.js";
import { play } from "./playback.js";

/** @import { Tester } from "../code/state.js" */
/** @import { Opened, Scene } from "../pkg/knight_moves.js" */
/** @import { Judge, Outcome } from "./judge.js" */
/** @import { Playback } from "./playback.js" */

/**
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Change | null} pending A change that a worker is working out, on a large board.
 * @property {string | null} hovered The square under the pointer.
 * @property {Scene | null} preview What a click on it would show.
 * @property {Drag | null} drag
 * @property {Playback} playback Along the route, or through the steps of the search.
 * @property {number} speed Of the search, in steps a second.
 * @property {{ link: string, step: number } | null} bookmark The step at which the search was left.
 * @property {boolean} isStill Whether the user has asked for reduced motion.
 * @property {boolean} isTouch Whether the pointer is a finger.
 * @property {boolean} isPainting Whether a click blocks a square.
 * @property {string} ownLink The user's own position. A judge's case only borrows the board.
 * @property {boolean} showsCase Whether the board shows one.
 * @property {boolean} followsJudge Whether the judge's section was used later than the board.
 * @property {Judge} judge
 * @property {{ problem?: string } | null} opening The latest request to open the place for code.
 * @property {Tester} [tester] What that place holds, once it is open.
 * @property {{ scene: Scene, text: string } | null} caption What to say over the board while it shows that scene.
 * @property {"quick" | "slow" | "failed"} worker How it is getting on.
 * @property {string} chosenLabels Those that Clear brings back. Typed squares and a case bring their own.
 * @property {string | null} revealed The question whose answer was asked for.
 * @property {string | null} address The link that the address should hold, or `null` to leave it alone.
 * @property {number} entries How many entries the history has been given.
 * @property {Record<string, Typed>} typed What was typed in each field, until its value changes otherwise.
 * @property {string} error Why a link or a click was refused.
 */

/** @typedef {{ text: string, refusal: string | null, broughtEnds?: boolean }} Typed */
/** @typedef {{ what: "from" | "to" | "knight", before: Scene, point: [number, number] | null }} Drag */
/** @typedef {"never" | "if squares are lost" | "always"} HistoryRule When a change gets an entry. */
/** @typedef {{ link: string, edits: [key: string, value: string][], rules: HistoryRule[] }} Change */

const MOVES_A_SECOND = 3;
const LONGEST_ANIMATION = 7.5;
/** A longer link takes too long to read for that to be done on the page itself. */
const LONGEST_QUICK_LINK = 20_000;
const MOST_FAULTS_SAID = 2;
/**
 * The two fields that take squares. Each may be refused for what the other holds.
 * @type {Record<string, string>}
 */
const OTHER_LIST = { squares: "blocked", blocked: "squares" };

/** @returns {State} */
export function initial() {
  return {
    scene: /** @type {Opened} */ (openScene("", [])).scene,
    pending: null,
    hovered: null,
    preview: null,
    drag: null,
    playback: { at: 0, end: 0, rate: 1, since: null },
    speed: 1,
    bookmark: null,
    isStill: false,
    isTouch: false,
    isPainting: false,
    ownLink: "",
    showsCase: false,
    followsJudge: false,
    judge: NO_JUDGE,
    opening: null,
    caption: null,
    worker: "quick",
    chosenLabels: "chess",
    revealed: null,
    address: null,
    entries: 0,
    typed: {},
    error: "",
  };
}

/**
 * Shows what the address holds.
 * @param {State} state
 * @param {string} link
 */
export function openLink(state, link) {
  return request({ ...state, address: null, typed: {}, followsJudge: false }, { link, edits: [], rules: [] });
}

/**
 * Edits the link, after any edits that are still being worked out.
 * @param {State} state
 * @param {Record<string, string>} values By the keys that src/scene/edit.rs knows, in order.
 * @param {HistoryRule} [rule]
 */
export function edit(state, values, rule = "never") {
  const { link, edits, rules } = state.pending ?? { link: state.scene.link, edits: [], rules: [] };
  return request(
    { ...state, followsJudge: false },
    { link, edits: [...edits, ...Object.entries(values)], rules: [...rules, rule] },
  );
}

/** @param {State} state @param {Change} change @returns {State} */
function request(state, change) {
  const opened = change.link.length <= LONGEST_QUICK_LINK && openScene(change.link, change.edits);
  return opened ? receive(state, change, opened) : { ...state, pending: change };
}

/** Takes what the worker made of the pending change. @param {State} state @param {Outcome} outcome @returns {State} */
export function receiveScene(state, { result, error }) {
  if (state.pending && result) return receive(state, state.pending, /** @type {Opened} */ (result));
  return { ...state, pending: null, error: `That could not be done: ${error}.` };
}

/**
 * Takes what the wasm made of a change.
 * @param {State} state
 * @param {Change} change
 * @param {Opened} opened
 * @returns {State}
 */
function receive(state, change, opened) {
  const settled = { ...state, pending: null, drag: null, preview: null };
  if (opened.test) settled.opening = { problem: opened.test };
  if (change.edits.length === 0) return receiveLink(settled, opened);
  const next = receiveEdits(settled, change.edits, opened);
  return needsHistoryEntry(state, next, change.rules) ? { ...next, entries: state.entries + 1 } : next;
}

/**
 * A link with nothing good in it leaves the board as it was. What is bad in one leaves the address.
 * @param {State} state
 * @param {Opened} opened
 * @returns {State}
 */
function receiveLink(state, { scene, faults }) {
  const error = faults.length > 0 ? `In the link, ${faults.slice(0, MOST_FAULTS_SAID).join("; ")}.` : "";
  if (error && scene.link === "") return { ...state, error, address: state.ownLink };
  // Typed coordinates put "xy" in a link too, so those labels may be nobody's choice.
  const chosenLabels = state.address === null && scene.labels !== "xy" ? scene.labels : state.chosenLabels;
  return { ...own(state, scene), chosenLabels, error, address: error ? scene.link : state.address };
}

/**
 * A field's refusal goes beside that field, and any other over the board.
 * @param {State} state
 * @param {Change["edits"]} edits
 * @param {Opened} opened
 */
function receiveEdits(state, edits, { scene, refusals }) {
  const isRefused = refusals.some(Boolean) && scene.link === state.scene.link;
  const next = isRefused ? state : { ...own(state, scene), address: scene.link };
  const typed = { ...next.typed };
  const hasNewEnds = scene.endNames !== state.scene.endNames || state.typed.squares?.broughtEnds;
  const broughtEnds = scene.ownMoves > 0 && hasNewEnds;
  let error = "";
  for (const [i, [key, text]] of edits.entries()) {
    const refusal = refusals[i];
    // Squares stay as they were typed. A number that was taken is shown as it was read.
    const isKept = refusal !== null || key in OTHER_LIST;
    if (key in fieldsOf(scene))
      typed[key] = { text: isKept ? text : fieldsOf(scene)[key], refusal, broughtEnds };
    else error = refusal ?? error;
  }
  return { ...next, typed, error };
}

/** @param {State} before @param {State} after @param {HistoryRule[]} rules */
function needsHistoryEntry(before, after, rules) {
  if (after.ownLink === before.ownLink) return false;
  // A judge's case was never in the address, so keeping it would write over the user's own position.
  if (before.showsCase && before.ownLink !== "") return true;
  return (
    rules.includes("always") ||
    (rules.includes("if squares are lost") && losesSquares(before.scene, after.scene))
  );
}

/** @param {Scene} before @param {Scene} after */
function losesSquares(before, after) {
  /** @param {Scene} scene */
  const count = ({ from, to, blocked }) => Number(from !== null) + Number(to !== null) + blocked;
  return count(after) < count(before);
}

/** @param {State} state @param {Scene} scene @returns {State} */
function own(state, scene) {
  return { ...show(state, scene), ownLink: scene.link, showsCase: false };
}

/**
 * Lends the board to a judge's case.
 * @param {State} state
 * @param {Scene} scene
 * @returns {State}
 */
export function openCase(state, scene) {
  const free = { ...state, pending: null, drag: null, preview: null, isPainting: false, error: "" };
  return { ...show(free, scene), showsCase: true };
}

/**
 * Gives the board back, if a judge's case has it.
 * @param {State} state
 */
export function leaveCase(state) {
  return state.showsCase ? request(state, { link: state.ownLink, edits: [], rules: [] }) : state;
}

/** @param {State} state @param {Scene} scene @returns {State} */
function show(state, scene) {
  const isPainting =
    state.isPainting && !scene.picture && (scene.view !== "try" || state.scene.view === "try");
  let { playback } = state;
  if (!isSameJourney(state.scene, scene)) {
    const plays = scene.view === "route" && !state.isStill && !isPainting;
    playback = plays ? play(restIn(state, scene)) : restIn(state, scene);
  }
  /** @param {string} key */
  const isChanged = (key) => fieldValue(state.scene, key) !== fieldValue(scene, key);
  /** @type {State["typed"]} */
  const typed = {};
  for (const [key, kept] of Object.entries(state.typed).filter(([key]) => !isChanged(key))) {
    const mayBeMended = kept.refusal && key in OTHER_LIST && isChanged(OTHER_LIST[key]);
    typed[key] = mayBeMended
      ? { ...kept, refusal: "This was refused before the board changed. Enter it again." }
      : kept;
  }
  return { ...state, scene, playback, isPainting, typed };
}

/**
 * A playback that is paused at the route's end, or at the search's step.
 * @param {State} state
 * @param {Scene} scene
 * @returns {Playback}
 */
export function restIn({ speed }, { step, route }) {
  const end = step?.last ?? Math.max(0, route.length - 1);
  const rate = step ? speed : Math.max(MOVES_A_SECOND, end / LONGEST_ANIMATION);
  return { at: step?.number ?? end, end, rate, since: null };
}

/** Whether the knight can go on as it was. @param {Scene} a @param {Scene} b */
function isSameJourney(a, b) {
  /** @param {Scene} scene */
  const outline = ({ from, width, step, view, route }) =>
    [from, width, step?.number, step?.last, view === "try", route.length].join();
  return outline(a) === outline(b) && a.route.every((square, move) => square === b.route[move]);
}

/** The text of each field, by its key. @param {Scene} scene @returns {Record<string, string>} */
export function fieldsOf({ endNames, blockedNames, width, height, leap }) {
  const [a, b] = leap.map(String);
  return { squares: endNames, blocked: blockedNames ?? "", width: `${width}`, height: `${height}`, a, b };
}

/**
 * What a field stands for. The two lengths of a leap are one value, and so are the ends and a path.
 * @param {Scene} scene
 * @param {string} key
 */
function fieldValue(scene, key) {
  if (key === "a" || key === "b") return scene.leap.join();
  return key === "squares" ? `${scene.endNames},${scene.ownMoves}` : fieldsOf(scene)[key];
}
