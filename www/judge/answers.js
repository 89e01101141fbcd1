// Draws the judge's output, the format that it was taken for, and what is wrong with the input.

import {
  $,
  asSentence,
  button,
  element,
  grouped,
  setChildren,
  setOff,
  setText,
  whenChanged,
} from "../dom.js";
import { chooseFormat, formatInUse, mark, outcomeOf, takeAsCode } from "../state/judge.js";
import { reset } from "../state/position.js";
import { edit } from "../state/state.js";
import { textOf } from "../text.js";
import { formats } from "../wasm.js";
import { fill, previewNote } from "./box.js";
import { visitBoard } from "./case.js";

/** @import { Answer } from "../pkg/knight_moves.js" */
/** @import { Judge } from "../state/judge.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Text } from "../text.js" */
/** @typedef {Omit<Answer, "output"> & { output: Text, isSquares: boolean, isCode: boolean }} Answered */

export const CANNOT_LOAD =
  "Part of the page could not load, and is being tried again. Your text is kept. If this goes on, reload.";

/** @type {Answered} */
const NO_ANSWER = {
  output: textOf(""),
  errors: [],
  more_errors: 0,
  notes: [],
  cases: 0,
  format: null,
  other_formats: [],
  isSquares: false,
  isCode: false,
};

const select = $("#format", HTMLSelectElement);
const output = $("#output", HTMLTextAreaElement);
const UNCHOSEN = select.options[0].text;

/** @param {Store} store */
export function mountAnswers(store) {
  const drawOutput = whenChanged((/** @type {Text} */ text) => fill(output, text.shown));
  const drawChoice = whenChanged((/** @type {string} */ format) => Object.assign(select, { value: format }));
  store.onDraw(({ judge, worker }) => {
    const outcome = outcomeOf(judge, "answer");
    const isBusy = !outcome || judge.wantsTest;
    drawChoice(judge.format ?? "");
    $("#test").hidden = !judge.testNote;
    setText($("#test-note"), judge.testNote);
    output.ariaBusy = isBusy ? "true" : null;
    for (const button of ["#copy", "#download"])
      setOff(button, outcome !== null && !outcome.result?.output.size);
    // An answer that comes at once replaces the last with no gap between them.
    if (isBusy && worker === "quick") return;

    const answer = outcome?.result ?? NO_ANSWER;
    const hasFailed = isBusy && worker === "failed";
    drawOutput(answer.output);
    const note = previewNote(output, answer.output, 1, "Copy and Download give the whole output.");
    setText($("#output-note"), note);
    drawFormat(judge, answer);
    setText($("#summary"), hasFailed ? "" : isBusy ? "Working…" : summaryOf(answer));
    drawProblems(store, answer, hasFailed ? CANNOT_LOAD : asSentence(outcome?.error ?? ""));
  });
}

/** @param {Answered} answer */
function summaryOf({ cases, errors, notes, isCode }) {
  if (isCode) return "";
  const count = cases + errors.length > 0 ? [`${grouped(cases)} ${cases === 1 ? "case" : "cases"}.`] : [];
  return [...count, ...notes.map(asSentence)].join(" ");
}

/** @param {Judge} judge @param {Answered} answer */
function drawFormat(judge, { format, cases, errors }) {
  const isRecognised = format !== null && cases + errors.length > 0;
  const shown = judge.format || isRecognised ? formatInUse(judge) : null;
  setText(select.options[0], shown && !judge.format ? `Recognised: ${shown.judge.split(",")[0]}` : UNCHOSEN);
  const conventions = outcomeOf(judge, "conventions")?.result;
  setText($("#conventions"), shown && conventions ? `${shown.judge}. ${conventions}` : "");
}

/** @param {Store} store @param {Answered} answer @param {string} refusal Why there is no answer at all. */
function drawProblems(store, answer, refusal) {
  if (answer.isCode) {
    setChildren($("#problems"), []);
    return setChildren($("#leads"), [
      button("This looks like code: test it", () => store.update(takeAsCode), "soft"),
    ]);
  }
  const { typingLine } = store.state.judge;
  // While the first lines are being typed, it is also too early to ask for the format.
  const due = answer.errors.filter(({ line }) => line !== typingLine && (answer.format || !typingLine));
  const items = due.map(({ line, message }) =>
    button(`line ${line}: ${message}`, () => {
      store.update(mark, { line });
      $("#input").focus({ preventScroll: true });
    }),
  );
  const more = answer.more_errors > 0 ? `and ${grouped(answer.more_errors)} more` : refusal;
  setChildren(
    $("#problems"),
    [...items, ...(more ? [more] : [])].map((item) => element("li", "", item)),
  );

  const { other_formats, isSquares } = typingLine ? NO_ANSWER : answer;
  const squares = isSquares ? [button("Show it on the board", () => showSquares(store), "soft")] : [];
  setChildren($("#leads"), [...other_formats.map((id) => formatButton(store, id)), ...squares]);
}

/** @param {Store} store */
function showSquares(store) {
  const squares = String(store.state.judge.input.text.whole).replace(/\s+/g, " ").trim();
  store.update((state) => edit(reset(state), { squares }));
  visitBoard();
}

/** A button that chooses a format, in the menu's own words. @param {Store} store @param {string} id */
export function formatButton(store, id) {
  const name = formats.find((format) => format.id === id)?.judge ?? id;
  return button(name, () => store.update(chooseFormat, id), "soft");
}
