// The case under the cursor: its route beside the text, and the way to the board and back.

import { $, grouped, onClick, setOff, setText } from "../dom.js";
import { chosenFinding, outcomeOf, showCase } from "../state/judge.js";

/** @import { Scene } from "../pkg/knight_moves.js" */
/** @import { Store } from "../state/store.js" */

/** The state of the history entry that a visit to the board makes. */
const VISIT = "visit";

const back = $("#back-to-judge");

/** @param {Store} store */
export function mountCase(store) {
  onClick("#to-board", () => {
    store.update((state) => showCase(state, state.judge.cursor?.place ?? [], chosenFinding(state.judge)));
    visitCase(store);
  });
  onClick("#back-to-judge", () => {
    if (history.state === VISIT) history.back();
    scrollTo(0, Number(back.dataset.scroll));
    $(back.dataset.button ?? "").focus({ preventScroll: true });
  });
  const hide = () => Object.assign(back, { hidden: true });
  addEventListener("popstate", hide);
  $("#column").addEventListener(
    "focusin",
    (event) => event.target instanceof Element && event.target.closest("section") && hide(),
  );

  store.onDraw(({ judge, worker }) => {
    const outcome = outcomeOf(judge, "caseAt");
    if (!outcome && worker === "quick") return;
    const found = outcome?.result;
    const route = found?.scene ? routeOf(found.scene) : found?.caption;
    setText($("#case"), found ? `Line ${grouped(found.line)}: ${route}` : "");
    setOff("#to-board", !found?.scene);
  });
}

/** @param {Scene} scene */
function routeOf({ listed, sentence }) {
  const names = listed.map(([, name]) => name);
  if (names.length > 12) names.splice(5, names.length - 10, "…");
  return names.join(" ") || sentence.join("");
}

/** Goes to the board, once the case is on it. @param {Store} store */
export function visitCase(store) {
  store.when(
    ({ judge }) => outcomeOf(judge, "caseAt") !== null,
    ({ showsCase }) => showsCase && visitBoard(),
  );
}

/**
 * Where the board has scrolled out of sight, as on a phone, goes to it. That looks like a new screen, so
 * the browser's Back returns from it, as the button does.
 */
export function visitBoard(place = "the judge", button = "#to-board") {
  if ($("#frame").getBoundingClientRect().top >= 0) return;
  Object.assign(back.dataset, { scroll: scrollY, button });
  back.textContent = `Back to ${place}`;
  if (history.state !== VISIT) history.pushState(VISIT, "");
  back.hidden = false;
  scrollTo(0, 0);
  back.focus({ preventScroll: true });
}
