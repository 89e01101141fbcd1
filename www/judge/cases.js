// Puts a judge's case on the board, and writes its route beside the text.

import { $, grouped, onClick, setOff, setText } from "../dom.js";
import { released } from "../press.js";
import { leaveCase, openCase } from "../state/state.js";
import { stepBy } from "../state/views.js";
import { JobRunner } from "../worker/job-runner.js";
import { isEmpty } from "./content.js";
import { namedFormat } from "./format.js";

/** @import { Store } from "../state/store.js" */
/** @import { Finding, Place, Scene } from "../types.js" */
/** @import { Content } from "./content.js" */

/** The state of the history entry that a visit to the board makes. */
const VISIT = "visit";

const runner = new JobRunner("caseAt");
const back = $("#back-to-judge");

/**
 * Shows the case at a place, or takes the old one off the board if there is none. Says whether there
 * was one to draw.
 * @param {Store} store
 * @param {Content} input
 * @param {Place | null} place Without one, the first case.
 * @param {Finding} [finding] What the checker found wrong with it.
 */
export async function showCase(store, input, place, finding) {
  // A playing search changes the address, as the user does by taking the board.
  if (store.state.scene.step) store.update((state) => stepBy(state, 0));
  const { address } = store.state;
  runner.cancel();
  // Input that is refused has its message elsewhere.
  const found = isEmpty(input)
    ? null
    : await runner.run(input, namedFormat(), place, finding).catch(() => null);
  await released();
  const [scene, line] = [found?.scene, `Line ${grouped(found?.line ?? 0)}`];
  setText($("#case"), found ? `${line}: ${scene ? routeOf(scene) : found.caption}` : "");
  setOff("#to-board", !scene);
  const userTookBoard = store.state.address !== address;
  if (userTookBoard) return false;
  const remark = finding?.mistake
    ? `${line}: ${finding.mistake}.${scene?.faulty.length ? " The faulty search took the red route." : ""}`
    : "";
  store.update((state) => (scene ? openCase(state, scene, remark) : leaveCase(state)));
  return Boolean(scene);
}

/** @param {Scene} scene */
function routeOf({ listed, sentence }) {
  const names = listed.map(({ name }) => name);
  if (names.length > 12) names.splice(5, names.length - 10, "…");
  return names.join(" ") || sentence.join("");
}

/**
 * Where the board has scrolled out of sight, as on a phone, goes to it. That looks like a new screen, so
 * the browser's Back returns from it, as the button does.
 */
export function visitBoard() {
  if ($("#frame").getBoundingClientRect().top >= 0) return;
  back.dataset.scroll = String(scrollY);
  if (history.state !== VISIT) history.pushState(VISIT, "");
  back.hidden = false;
  scrollTo(0, 0);
  back.focus({ preventScroll: true });
}

export function mountWayBack() {
  const hide = () => Object.assign(back, { hidden: true });
  onClick("#back-to-judge", () => {
    if (history.state === VISIT) history.back();
    scrollTo(0, Number(back.dataset.scroll));
    $("#to-board").focus({ preventScroll: true });
  });
  addEventListener("popstate", hide);
  $("#judge").addEventListener("focusin", hide);
}
