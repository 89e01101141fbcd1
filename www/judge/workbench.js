// What the judge section's controls do.

import { copy } from "../clipboard.js";
import { $, messageOf, onClick, setText } from "../dom.js";
import { typeOnChessboard } from "../state/position.js";
import { JobRunner } from "../worker/job-runner.js";
import { Answers } from "./answers.js";
import { Box } from "./box.js";
import { mountWayBack, showCase, visitBoard } from "./cases.js";
import { checker } from "./checker.js";
import { isEmpty, textOf } from "./content.js";
import { EditableBox } from "./editable.js";
import { asSentence, button, drawProblems } from "./findings.js";
import { currentFormat, details, judgeOf } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Content } from "./content.js" */
/** @import { Cause } from "./editable.js" */
/** @typedef {ReturnType<typeof openWorkbench>} Workbench */

const ALL_PAIRS = 64 * 64;

/** @param {Store} store */
export function openWorkbench(store) {
  const [input, yours, output] = [new EditableBox("input"), new EditableBox("yours"), new Box("output")];
  const { area } = input;
  const answers = new Answers(input, output, showSquares);
  const check = checker(store, { input, yours }, fullerTestButton);
  const samples = new JobRunner("sample");
  const generator = new JobRunner("generate");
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
    return showCase(store, input.content, cursor);
  }

  /** @param {Cause} cause */
  function inputChanged(cause) {
    generator.cancel();
    $("#test").hidden = true;
    answers.update(cause instanceof Event && isKeystroke(cause) ? input.cursor().line : 0);
    check();
    caret = area.selectionStart;
    // After a reload, the board stays with the address.
    if (cause === "replaced") showCase(store, input.content, null);
    else if (cause !== "recalled") followCursor();
  }

  /** Each press takes the next seed, so that a format with one case to an input gets a new one. */
  async function makeTest() {
    const id = currentFormat();
    const seed = (seeds[id] ?? 0) + 1;
    seeds[id] = seed;
    try {
      const { text, description } = await generator.run(id, seed);
      await input.replace(text);
      $("#test").hidden = false;
      setText($("#test-note"), `A test for ${judgeOf(id)}: ${description}.`);
    } catch (error) {
      drawProblems([], asSentence(messageOf(error)), () => {});
    }
  }

  async function showSquares() {
    const text = await textOf(input.content);
    store.update((state) => typeOnChessboard(state, text.replace(/\s+/g, " ").trim()));
    visitBoard();
  }

  function fullerTestButton() {
    const cases = details()?.usual_cases;
    return button(
      cases === 1 ? "Make another test" : cases === ALL_PAIRS ? "Use the full test" : "Use a larger test",
      useFullTest,
    );
  }

  /** The old output belongs to the old input, so it goes too. Both can be restored. */
  async function useFullTest() {
    await makeTest();
    await yours.replace("");
    $("#copy-test").focus();
  }

  input.onChange = inputChanged;
  yours.onChange = check;
  document.addEventListener("selectionchange", () => {
    // Tabbing into the textarea also counts as a change, but moves no cursor.
    if (document.activeElement === area && area.selectionStart !== caret) followCursor();
  });
  area.addEventListener("click", () => {
    for (const box of [input, yours]) box.unmark();
    followCursor();
  });
  mountWayBack();
  onClick("#to-board", async () => (store.state.judgeCase || (await followCursor())) && visitBoard());
  onClick("#copy-test", () => copy(asBlob(input.content), $("#test-copied"), "Use Save test."));
  onClick("#save-test", () => save(input.content, "in"));
  onClick("#copy", () =>
    copy(answers.output().then(asBlob), $("#copied"), "If there is output, use Download."),
  );
  onClick("#download", async () => save(await answers.output(), "out"));

  return {
    input,
    yours,
    inputChanged,
    makeTest,
    sample: async () => input.replace(await samples.run(currentFormat())),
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

/** To copy nothing would only empty the clipboard, so that is refused. @param {Content} content */
async function asBlob(content) {
  if (isEmpty(content)) throw new Error("there is nothing to copy");
  return new Blob([content], { type: "text/plain" });
}

/** @param {Content} content @param {string} extension */
function save(content, extension) {
  if (isEmpty(content)) return;
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), {
    href,
    download: `${currentFormat()}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
