// The state of the place for code. The code itself is a box of the judge's state.

/** @import { Language } from "../pkg/knight_moves.js" */
/** @import { State } from "../state/state.js" */
/** @import { Result } from "./outcome.js" */
/**
 * @typedef {object} Choices What the student has chosen. The rest is found.
 * @property {string | null} problem
 * @property {Language | null} language
 * @property {string} call
 */
/** @typedef {Choices & { code: string | Blob }} Submission */
/**
 * @typedef {object} Tester
 * @property {Choices} choices
 * @property {Submission | null} running What is being tested.
 * @property {string} progress
 * @property {{ submission: Submission, result: Result } | null} latest
 */
/** @typedef {State & { tester: Tester }} OpenState */

/** @param {State} state */
export function testerOf(state) {
  return /** @type {OpenState} */ (state).tester;
}

/** @param {State} state @param {Partial<Tester>} changes @returns {State} */
export function changeTester(state, changes) {
  return { ...state, tester: { ...testerOf(state), ...changes } };
}

/** @param {State} state @param {Partial<Choices>} changes */
export function choose(state, changes) {
  return changeTester(state, { choices: { ...testerOf(state).choices, ...changes } });
}

/** What a press of Test would test. @param {State} state @returns {Submission} */
export function submissionOf(state) {
  return { ...testerOf(state).choices, code: state.judge.code.text.whole };
}

/** Whether the code or a choice has changed since the latest result. @param {State} state */
export function isOutOfDate(state) {
  const [then, now] = [testerOf(state).latest?.submission, submissionOf(state)];
  return then !== undefined && Object.entries(then).some(([key, value]) => Reflect.get(now, key) !== value);
}
