// Answers the judge input, and lists what is wrong with it.

import { $, grouped, messageOf, setOff, setText } from "../dom.js";
import { released } from "../press.js";
import { Delay, MOMENT } from "../worker/delay.js";
import { JobRunner } from "../worker/job-runner.js";
import { isEmpty } from "./content.js";
import { asSentence, button, drawButtons, drawProblems } from "./findings.js";
import { drawFormat, formatButton, namedFormat } from "./format.js";

/** @import { Jobs } from "../worker/worker.js" */
/** @import { Box } from "./box.js" */
/** @import { Content } from "./content.js" */

/** How long a half-typed line is left in peace, in ms. */
const PAUSE = 1200;
/** @type {Omit<Awaited<ReturnType<Jobs["answer"]>>, "output">} */
const NO_ANSWER = {
  errors: [],
  more_errors: 0,
  notes: [],
  cases: 0,
  format: null,
  other_formats: [],
  isSquares: false,
  details: null,
};

export class Answers {
  /** The line that is being typed, whose problem can wait, or 0. */
  unfinished = 0;
  #answer = NO_ANSWER;
  /** Why the whole input was refused, if it was. */
  #refusal = "";
  /**
   * What waits for the output, while that is being worked out.
   * @type {(() => void)[] | null}
   */
  #waiting = null;
  #runner = new JobRunner("answer");
  #busy = new Delay();
  #pause = new Delay();
  #input;
  #output;
  #showSquares;

  /** @param {Box} input @param {Box} output @param {() => void} showSquares */
  constructor(input, output, showSquares) {
    this.#showSquares = showSquares;
    this.#input = input;
    this.#output = output;
  }

  /** @param {number} unfinished The line that is being typed, or 0. */
  async update(unfinished) {
    this.unfinished = unfinished;
    this.#pause.restart(PAUSE, () => this.finishLine());
    this.#waiting ??= [];
    const waiting = this.#waiting;
    this.#drawButtons(isEmpty(this.#input.content));
    this.#busy.restart(MOMENT, () => {
      this.#output.area.ariaBusy = "true";
      setText($("#summary"), "Working…");
    });

    const source = this.#input.content;
    const answer = await this.#runner.run(source, namedFormat()).catch(messageOf);
    await released();
    const isRefused = typeof answer === "string";
    if (!(await this.#output.show(isRefused ? "" : answer.output)) || source !== this.#input.content) return;

    this.#answer = isRefused ? NO_ANSWER : answer;
    this.#refusal = isRefused ? asSentence(answer) : "";
    this.#busy.cancel();
    this.#output.area.ariaBusy = null;
    this.#drawButtons(isEmpty(this.#output.content));
    this.#drawSummary();
    this.#drawProblems();
    this.#waiting = null;
    for (const action of waiting) action();
  }

  /**
   * The output, once it is that of the current input.
   * @returns {Promise<Content>}
   */
  async output() {
    if (this.#waiting) await new Promise((resolve) => this.#waiting?.push(() => resolve(null)));
    return this.#output.content;
  }

  async finishLine() {
    this.unfinished = 0;
    await released();
    if (!this.#waiting) this.#drawProblems();
  }

  /** @param {boolean} hasNoOutput */
  #drawButtons(hasNoOutput) {
    for (const button of ["#copy", "#download"]) setOff(button, hasNoOutput);
  }

  /** @param {number} line */
  async #showProblem(line) {
    await this.#input.goTo(line);
    this.#input.area.focus({ preventScroll: true });
    if (!this.#input.isPreview) return;
    const advice = `Mend line ${grouped(line)} in your own copy, then open or paste it again.`;
    setText(
      this.#input.note,
      `Line ${grouped(line)} is marked in this preview, which cannot be edited. ${advice}`,
    );
  }

  #drawProblems() {
    const { errors, more_errors, format } = this.#answer;
    // While the first lines are being typed, it is also too early to ask for the format.
    const due = errors.filter(({ line }) => line !== this.unfinished && (format || !this.unfinished));
    const more = more_errors > 0 ? `and ${grouped(more_errors)} more` : this.#refusal;
    drawProblems(due, more, (line) => this.#showProblem(line));
    const { other_formats, isSquares } = this.unfinished ? NO_ANSWER : this.#answer;
    const squares = isSquares ? [button("Show it on the board", this.#showSquares, "soft")] : [];
    drawButtons($("#leads"), [...other_formats.map(formatButton), ...squares]);
  }

  #drawSummary() {
    const { cases, notes, errors, details } = this.#answer;
    const isBlank = cases === 0 && errors.length === 0;
    drawFormat(details);
    const count = isBlank ? [] : [`${grouped(cases)} ${cases === 1 ? "case" : "cases"}.`];
    setText($("#summary"), [...count, ...notes.map(asSentence)].join(" "));
  }
}
