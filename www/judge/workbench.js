// What the judge section's controls do.

import { $, copy, messageOf, onClick, setText } from "../dom.js";
import { Lane } from "../worker/lane.js";
import { Answers } from "./answers.js";
import { forgetCase, showCase } from "./cases.js";
import { checker } from "./checker.js";
import { textOf } from "./content.js";
import { asSentence, drawProblems } from "./findings.js";
import { currentFormat } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Box } from "./box.js" */
/** @import { Content } from "./content.js" */
/** @typedef {ReturnType<typeof openWorkbench>} Workbench */

/** @param {Store} store @param {{ input: Box, output: Box, yours: Box }} boxes */
export function openWorkbench(store, { input, output, yours }) {
  const { area } = input;
  const answers = new Answers(input, output);
  const check = checker(store, { input, yours }, useFullTest);
  const generator = new Lane("generate");
  /**
   * The last seed that was used for each format.
   * @type {Record<string, number>}
   */
  const seeds = {};
  let caret = area.selectionStart;

  function followCursor() {
    const cursor = input.cursor();
    caret = area.selectionStart;
    if (cursor.line !== answers.unfinished) answers.finishLine();
    showCase(store, input.content, cursor);
  }

  /** @param {InputEvent} [event] Given if the user changed the text in the textarea. */
  function inputChanged(event) {
    generator.cancel();
    $("#test-actions").hidden = true;
    answers.update(event && isKeystroke(event) ? input.cursor().line : 0);
    check();
    caret = area.selectionStart;
    if (event) followCursor();
    else forgetCase();
  }

  /** Each press takes the next seed, so that a format with one case to an input gets a new one. */
  async function makeTest() {
    const { id, judge } = currentFormat();
    const seed = (seeds[id] ?? 0) + 1;
    seeds[id] = seed;
    try {
      await input.replace(await generator.run(id, seed));
    } catch (error) {
      return drawProblems([], asSentence(messageOf(error)), () => {});
    }
    answers.whenCurrent(() => {
      $("#test-actions").hidden = false;
      setText($("#case"), `A test for ${judge}, from seed ${seed}.`);
    });
  }

  /** The old output belongs to the old input, so it goes too. Both can be restored. */
  async function useFullTest() {
    await makeTest();
    await yours.replace("");
    answers.whenCurrent(() => $("#copy-test").focus());
  }

  document.addEventListener("selectionchange", () => {
    // Tabbing into the textarea also counts as a change, but moves no cursor.
    if (document.activeElement === area && area.selectionStart !== caret) followCursor();
  });
  area.addEventListener("click", followCursor);
  area.addEventListener("blur", () => answers.finishLine());
  onClick("#copy-test", async () => copy(await textOf(input.content), $("#case"), "Use Save test."));
  onClick("#save-test", () => save(input.content, "in"));

  return {
    inputChanged,
    check,
    makeTest,
    sample: () => input.replace(currentFormat().sample),
    copyOutput: () =>
      answers.whenCurrent(async () => copy(await textOf(output.content), $("#copied"), "Use Download.")),
    saveOutput: () => answers.whenCurrent(() => save(output.content, "out")),
  };
}

/** @param {InputEvent} event */
function isKeystroke({ inputType, isComposing, data }) {
  return (
    /^(insert|delete)/.test(inputType) &&
    !/Paste|Drop/.test(inputType) &&
    (isComposing || (data?.length ?? 0) < 2)
  );
}

/** @param {Content} content @param {string} extension */
function save(content, extension) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), {
    href,
    download: `${currentFormat().id}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
