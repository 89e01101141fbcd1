// The place for code: its controls, and the trial that follows from its state.

import { $, element, setText, whenChanged } from "../dom.js";
import { recall, remember } from "../session.js";
import { formatOf } from "./calls.js";
import { connect } from "./jobs.js";
import { captionOf, mountMarks } from "./marks.js";
import { LANGUAGES, partsOf } from "./result.js";
import { changeTester, choose, isOutOfDate, submissionOf, testerOf } from "./state.js";
import { test } from "./trial.js";

/** @import { Language } from "../pkg/knight_moves.js" */
/** @import { State } from "../state/state.js" */
/** @import { Page } from "./button.js" */
/** @import { Submission, Tester } from "./state.js" */
/** @import { Result } from "./outcome.js" */

/** For each format, a variable of a call and what it means. @type {Record<string, string[][]>} */
const VARIABLES = {
  odin: [
    ["start", "start and end are [x, y], counted from 0."],
    ["start1", "start1 and end1 are [x, y], counted from 1."],
    ["startName", "startName and endName are names such as “e2”."],
  ],
  leetcode1197: [["x", "x and y are the square to reach."]],
  gfg: [["knightPos", "knightPos and targetPos count from 1, on a board of side n."]],
};
const INTERRUPTED =
  "the last test did not come to its end in this tab. If the browser ended the page, the code may use memory without end, as a search does that queues squares which it has already seen";

/** @param {Page} page */
export function mountTester(page) {
  const { store, formats } = page;
  const styles = new CSSStyleSheet();
  styles.replaceSync(String(process.env.STYLES));
  document.adoptedStyleSheets = [styles];
  $("#judge").insertAdjacentHTML("beforebegin", String(process.env.MARKUP));
  $("#problem").append(...formats.map(({ id, judge }) => new Option(judge, id)));
  $("#language").append(...Object.entries(LANGUAGES).map(([id, [name]]) => new Option(name, id)));

  mountStorage(page);
  page.mountBox(store, "code");
  for (const mount of [mountChoices, mountTrial, mountResult]) mount(page);
  mountMarks(store);
  store.onChange(({ opening }, before) => opening !== before.opening && open(page));
  if (store.state.opening) open(page);
}

/** Goes to the place for code, and takes the problem that a link names. @param {Page} page */
async function open(page) {
  const { store } = page;
  const name = store.state.opening?.problem;
  $("#tester").scrollIntoView({ block: "nearest" });
  $("#code").focus({ preventScroll: true });
  if (!name) return;
  const worker = new AbortController();
  try {
    const ask = await connect(page, worker.signal);
    store.update(choose, { problem: await ask("formatId", [name]) });
  } catch (error) {
    store.update((state) => ({
      ...state,
      error: `In the link, test: ${/** @type {Error} */ (error).message}.`,
    }));
  }
  worker.abort();
}

/** Keeps the choices through a reload. The keys never change. @param {Page} page */
function mountStorage({ store, formats }) {
  const language = recall("code:language");
  const choices = {
    problem: formats.find(({ id }) => id === recall("code:problem"))?.id ?? null,
    language: Object.hasOwn(LANGUAGES, language) ? /** @type {Language} */ (language) : null,
    call: recall("code:call"),
  };
  store.update(changeTester, { choices, running: null, progress: "", latest: null });
  // A page that is closed in good order clears this mark, and one that dies cannot.
  if (recall("code:running")) {
    const result = { question: INTERRUPTED };
    store.update(changeTester, { latest: { submission: submissionOf(store.state), result } });
  }
  remember("code:running", "");
  addEventListener("pagehide", () => store.update(changeTester, { running: null, progress: "" }));
  store.onChange((state, before) => {
    const [now, then] = [state, before].map(testerOf);
    if (now.running !== then.running) remember("code:running", now.running ? "yes" : "");
    if (now.choices === then.choices) return;
    for (const [key, value] of Object.entries(now.choices)) remember(`code:${key}`, value ?? "");
  });
}

/** The menus and the call show what was found, until the student chooses. @param {Page} page */
function mountChoices({ store, formats }) {
  const [problem, language] = ["#problem", "#language"].map((menu) => $(menu, HTMLSelectElement));
  const call = $("#call", HTMLInputElement);
  const unchosen = problem.options[0].text;
  problem.onchange = () => store.update(choose, { problem: problem.value || null });
  language.onchange = () =>
    store.update(choose, { language: /** @type {Language} */ (language.value) || null });
  call.oninput = () => store.update(choose, { call: call.value });
  const drawFoundCall = whenChanged((/** @type {Result | undefined} */ result) => {
    call.value = testerOf(store.state).choices.call || (result?.tested?.call ?? "");
  });
  call.value = testerOf(store.state).choices.call;

  store.onDraw((state) => {
    const { choices, latest } = testerOf(state);
    const found = isOutOfDate(state) ? undefined : latest?.result;
    const judge = formats.find(({ id }) => id === found?.format)?.judge.split(",")[0];
    setText(problem.options[0], judge && !choices.problem ? `Found: ${judge}` : unchosen);
    setText(
      language.options[0],
      found?.language && !choices.language ? `Found: ${LANGUAGES[found.language][0]}` : unchosen,
    );
    problem.value = choices.problem ?? "";
    language.value = choices.language ?? "";
    drawFoundCall(latest?.result);
    call.placeholder = found?.tested ? "None is needed" : unchosen;
    const isAsked = choices.call || found?.asksForCall;
    const variables = VARIABLES[choices.problem ?? formatOf(call.value) ?? "odin"] ?? [];
    const meant = variables.filter(([name]) => isAsked || call.value.split(/\W/).includes(name));
    setText($("#call-help"), meant.map(([, meaning]) => meaning).join(" "));
  });
}

/** Runs a trial for as long as the state says that one is running. @param {Page} page */
function mountTrial(page) {
  const { store } = page;
  let trial = new AbortController();

  /** @param {State} state */
  function start(state) {
    const cleared = page.changeBox(
      state.caption?.scene === state.scene ? page.leaveCase(state) : state,
      "code",
      { mark: null },
    );
    return changeTester(cleared, { running: submissionOf(state), progress: "Testing…", latest: null });
  }

  /** @param {Submission} submission @param {AbortSignal} signal */
  async function run(submission, signal) {
    /** @param {string} step */
    const report = (step) => signal.aborted || store.update(changeTester, { progress: `Testing: ${step}…` });
    const result = await test(submission, page, signal, report);
    if (signal.aborted) return;
    store.update(changeTester, { running: null, progress: "", latest: { submission, result } });
    if (result.line && !isOutOfDate(store.state))
      store.update(page.changeBox, "code", { mark: { line: result.line } });
    store.update(showFailure, page);
  }

  $("#run").onclick = ({ detail }) => {
    // The second click of a double click would stop what the first began.
    if (detail > 1) return;
    if (testerOf(store.state).running) store.update(changeTester, { running: null, progress: "Stopped." });
    else store.update(start);
  };
  $("#call").onkeydown = ({ key }) => void (key === "Enter" && store.update(start));
  store.onChange((state, before) => {
    const { running } = testerOf(state);
    if (running === testerOf(before).running) return;
    trial.abort();
    trial = new AbortController();
    if (running) run(running, trial.signal);
  });
  store.onDraw((state) => {
    const { running, progress } = testerOf(state);
    setText($("#run"), running ? "Stop" : "Test");
    setText($("#test-progress"), progress);
  });
}

/** Lends the board to the latest failing case, if there is one. @param {State} state @param {Page} page @returns {State} */
function showFailure(state, { openCase }) {
  const tested = testerOf(state).latest?.result.tested;
  const scene = tested?.failure?.shown?.scene;
  if (!tested?.failure || !scene) return state;
  const caption = { scene, text: captionOf(tested.failure, tested.format === "odin") };
  return { ...openCase(state, scene), followsJudge: false, caption };
}

/** @param {Page} page */
function mountResult(page) {
  const { store } = page;
  const place = $("#test-result");
  const outOfDate = element("p", "advice", "This result is out of date. Press Test again.");

  function showOnBoard() {
    store.update(showFailure, page);
    page.visitBoard("my code", "#failure-to-board");
  }
  const draw = whenChanged((/** @type {Tester["latest"]} */ latest) => {
    place.replaceChildren(...(latest ? partsOf(latest.result, page, showOnBoard) : []));
    // The student may have gone on to something else while it ran.
    if (latest && $("#choices").matches(":focus-within, :hover")) place.scrollIntoView({ block: "nearest" });
  });
  store.onDraw((state) => {
    draw(testerOf(state).latest);
    place.classList.toggle("out-of-date", isOutOfDate(state));
    if (!isOutOfDate(state)) outOfDate.remove();
    else if (!outOfDate.isConnected) place.firstChild?.after(outOfDate);
    place.querySelector("#failure-to-board")?.classList.toggle("shown", state.caption?.scene === state.scene);
  });
}
