// The judge's section: its texts, and what a worker has made of them. A result is kept with the arguments
// that gave it, and counts only while the state still gives those.

import { textOf } from "../text.js";
import { formats } from "../wasm.js";
import { leaveCase, openCase, receiveScene } from "./state.js";
import { stepBy } from "./views.js";

/** @import { Finding } from "../pkg/knight_moves.js" */
/** @import { Text } from "../text.js" */
/** @import { Jobs } from "../worker/worker.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Judge
 * @property {string | null} format The id that the user chose.
 * @property {Box} input
 * @property {Box} yours
 * @property {Box} code
 * @property {number} typingLine The line of the input whose problem can wait, or 0.
 * @property {{ place: number[], finding: Finding | null } | null} cursor Which case to show.
 * @property {boolean} wantsTest
 * @property {Record<string, number>} seeds The last seed that was used for each format.
 * @property {string} testNote What the input is, while it is a test that was made here.
 * @property {Record<string, Request & Outcome>} results The latest of each job.
 */
/**
 * @typedef {object} Box
 * @property {Text} text
 * @property {boolean} isOwn Whether the user typed or pasted it.
 * @property {Text[]} setAside The user's own texts that were replaced. The last comes back first.
 * @property {{ line: number, column?: number } | null} mark
 * @property {string} warning What went wrong with opening or keeping it.
 */
/** @typedef {"input" | "yours" | "code"} BoxId */
/** @typedef {{ job: keyof Jobs, args: unknown[] }} Request */
/** @typedef {{ result?: unknown, error?: string }} Outcome */

/** @type {Box} */
const EMPTY = { text: textOf(""), isOwn: false, setAside: [], mark: null, warning: "" };

/** @type {Judge} */
export const NO_JUDGE = {
  format: null,
  input: EMPTY,
  yours: EMPTY,
  code: EMPTY,
  typingLine: 0,
  cursor: null,
  wantsTest: false,
  seeds: {},
  testNote: "",
  results: {},
};

/** @param {Box} box */
const excerptArgs = ({ text, mark }) => text.isPreview && mark && [text.whole, mark.line];

/**
 * Each job's arguments, if it is needed, in the order in which the jobs are done.
 * @type {Record<Exclude<keyof Jobs, "scene" | "formatId" | "recogniseCode" | "testCode">, (judge: Judge) => unknown[] | false | null>}
 */
const ARGUMENTS = {
  answer: ({ input, format }) => input.text.size > 0 && [input.text.whole, format],
  makeTest: (judge) =>
    judge.wantsTest && [formatInUse(judge).id, (judge.seeds[formatInUse(judge).id] ?? 0) + 1],
  caseAt: (judge) =>
    judge.input.text.size > 0 &&
    judge.cursor && [judge.input.text.whole, judge.format, judge.cursor.place, chosenFinding(judge)],
  check: ({ input, format, yours }) =>
    input.text.size > 0 && yours.text.size > 0 && [input.text.whole, format, yours.text.whole],
  conventions: (judge) => (judge.format !== null || judge.input.text.size > 0) && [formatInUse(judge).id],
  inputExcerpt: ({ input }) => excerptArgs(input),
  yoursExcerpt: ({ yours }) => excerptArgs(yours),
  codeExcerpt: ({ code }) => excerptArgs(code),
};

/** @param {Request} a @param {Request} b */
export function isSameRequest(a, b) {
  return a.job === b.job && a.args.every((arg, i) => arg === b.args[i]);
}

/**
 * What a job gives for the present state: nothing if it is not needed, and `null` while it is awaited.
 * @template {keyof typeof ARGUMENTS} Job
 * @param {Judge} judge
 * @param {Job} job
 * @returns {{ result?: Awaited<ReturnType<Jobs[Job]>>, error?: string } | null}
 */
export function outcomeOf(judge, job) {
  const [args, latest] = [ARGUMENTS[job](judge), judge.results[job]];
  if (!args) return NOTHING;
  return latest && isSameRequest(latest, { job, args }) ? /** @type {{}} */ (latest) : null;
}
const NOTHING = {};

/** The jobs that the state is waiting for, in order. @param {State} state @returns {Request[]} */
export function awaitedJobs({ judge, pending }) {
  if (pending) return [{ job: "scene", args: [pending.link, pending.edits] }];
  const jobs = /** @type {(keyof typeof ARGUMENTS)[]} */ (Object.keys(ARGUMENTS));
  return jobs
    .filter((job) => !outcomeOf(judge, job))
    .map((job) => ({ job, args: ARGUMENTS[job](judge) || [] }));
}

/** @param {State} state @param {Request} request @param {Outcome} outcome @returns {State} */
export function receiveOutcome(state, request, outcome) {
  if (request.job === "scene") return receiveScene(state, outcome);
  const next = change(state, {
    results: { ...state.judge.results, [request.job]: { ...request, ...outcome } },
  });
  if (request.job === "makeTest") return receiveTest(next);
  if (request.job !== "caseAt" || !state.followsJudge) return next;
  const scene = outcomeOf(next.judge, "caseAt")?.result?.scene;
  return scene ? openCase(next, scene) : leaveCase(next);
}

/** Each test takes the next seed, so that a format with one case to an input gets a new one. @param {State} state */
function receiveTest(state) {
  const [{ id, judge }, { seeds }] = [formatInUse(state.judge), state.judge];
  const { result, error } = outcomeOf(state.judge, "makeTest") ?? {};
  // A failure is forgotten, so that the next press tries again.
  const { makeTest, ...results } = state.judge.results;
  if (!result)
    return { ...change(state, { wantsTest: false, results }), error: `No test could be made: ${error}.` };
  return change(loadInput({ ...state, error: "" }, textOf(result.text)), {
    format: result.isRecognised ? state.judge.format : id,
    seeds: { ...seeds, [id]: (seeds[id] ?? 0) + 1 },
    testNote: `A test for ${judge}: ${result.description}.`,
  });
}

/** The format that was chosen, or else last recognised, or else the first. @param {Judge} judge */
export function formatInUse({ format, input, results }) {
  const answer = /** @type {{ format: string | null } | undefined} */ (results.answer?.result);
  const id = format ?? (input.text.size > 0 && answer?.format);
  return formats.find((other) => other.id === id) ?? formats[0];
}

/** The finding that was chosen, for as long as its verdict stands. @param {Judge} judge @returns {Finding | null} */
export function chosenFinding(judge) {
  const findings = outcomeOf(judge, "check")?.result?.verdict.findings;
  return findings?.find((finding) => finding === judge.cursor?.finding) ?? null;
}

/** @param {State} state @param {Partial<Judge>} changes @returns {State} */
export function change(state, changes) {
  return { ...state, judge: { ...state.judge, ...changes } };
}

/** @param {State} state @param {BoxId} id @param {Partial<Box>} changes */
export function changeBox(state, id, changes) {
  return change(state, { [id]: { ...state.judge[id], ...changes } });
}

/** @param {State} state @param {Box["mark"]} [input] @param {Box["mark"]} [yours] */
export function mark(state, input = null, yours = null) {
  return changeBox(changeBox(state, "input", { mark: input }), "yours", { mark: yours });
}

/**
 * Gives the board to the case at a line and a column, or with neither to the first.
 * @param {State} state
 * @param {number[]} place
 * @param {Finding | null} [finding] What the checker found wrong with it.
 * @returns {State}
 */
export function showCase(state, place, finding = null) {
  // A search that played on would take the board back.
  const paused = state.scene.step ? stepBy(state, 0) : state;
  const typingLine = place[0] === state.judge.typingLine ? place[0] : 0;
  const next = {
    ...change(paused, { cursor: { place: [...place], finding }, typingLine }),
    followsJudge: true,
  };
  return next.judge.input.text.size > 0 ? next : leaveCase(next);
}

/** @param {State} state @param {string | null} format */
export function chooseFormat(state, format) {
  return showCase(change(mark(state), { format, wantsTest: false, testNote: "" }), []);
}

/** @param {State} state @param {BoxId} id @param {Partial<Box>} changes With a new text among them. */
export function setText(state, id, changes) {
  const next = mark(changeBox(state, id, { warning: "", mark: null, ...changes }));
  return id === "input" ? showCase(change(next, { wantsTest: false, testNote: "" }), []) : next;
}

/** Shows other text, and sets the user's own aside. @param {State} state @param {BoxId} id @param {Text} text */
export function replaceText(state, id, text, isOwn = false) {
  const box = state.judge[id];
  return setText(state, id, { text, isOwn, setAside: [...box.setAside, ...ownText(box)] });
}

/**
 * The text that was in the box goes to the back, so that pressing again goes through them all.
 * @param {State} state
 * @param {BoxId} id
 */
export function restoreText(state, id) {
  const box = state.judge[id];
  const text = box.setAside.at(-1);
  if (!text) return state;
  const next = text.input ? loadInput(state, text.input) : state;
  return setText(next, id, { text, isOwn: true, setAside: [...ownText(box), ...box.setAside.slice(0, -1)] });
}

/** The user's own text, if the box holds any that is not yet set aside. @param {Box} box */
function ownText({ text, isOwn, setAside }) {
  return isOwn && text.size > 0 && !setAside.some(({ whole }) => whole === text.whole) ? [text] : [];
}

/**
 * Takes a sample or a test. An output belongs to the input that it replaces: it goes too, and if it is
 * restored it brings that input back.
 * @param {State} state
 * @param {Text} text
 */
export function loadInput(state, text) {
  const [input, output] = [state.judge.input.text, state.judge.yours.text];
  if (input.size === 0 || input.whole === text.whole) return replaceText(state, "input", text);
  const paired = changeBox(state, "yours", { text: { ...output, input } });
  return replaceText(replaceText(paired, "yours", EMPTY.text), "input", text);
}

/** Takes what was pasted as the input to the place for code. @param {State} state @returns {State} */
export function takeAsCode(state) {
  return { ...replaceText(state, "code", state.judge.input.text, true), opening: {} };
}
