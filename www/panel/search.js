// "Watch the search": one step of the wasm's search, on the board and beside the pseudocode.

import { arrow, centre, numberedRoute } from "../board/shapes.js";
import { $, element, onClick, setAttribute, setChips, setText, whenChanged } from "../dom.js";
import { isPlaying } from "../state/playback.js";
import { jumpLayer, setSpeed } from "../state/state.js";
import { mountPlayer } from "./player.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene, Step } from "../types.js" */

const OUTCOMES = { new: "new", seen: "already seen", blocked: "blocked", off: "off the board" };

/** @param {Store} store */
export function mountWatch(store) {
  const speed = $("#speed", HTMLSelectElement);
  speed.value = String(store.state.speed);
  speed.addEventListener("change", () => store.update((state) => setSpeed(state, Number(speed.value))));
  onClick("#layer-back", () => store.update((state) => jumpLayer(state, -1)));
  onClick("#layer-forward", () => store.update((state) => jumpLayer(state, 1)));
  mountPlayer(store, $("#search-player"), "step");

  const draw = whenChanged((/** @type {Scene} */ scene) => {
    const { step } = scene;
    setText($("#watch-idle"), step ? "" : "Choose a start square to search from.");
    $("#watch-body").hidden = !step;
    $("#search-drawing").replaceChildren(...(step ? shapesOf(scene, step) : []));
    if (step) drawPanel(scene, step);
  });
  store.onDraw(({ scene, playback }) => {
    // A playing search outruns speech, so only the steps that are stopped at are read out.
    setAttribute($("#step-sentence"), "aria-live", isPlaying(playback) ? "off" : "polite");
    draw(scene);
  });
}

/**
 * The squares that have joined the queue so far, in order.
 * @param {Scene} scene
 * @param {Step} step
 */
function marked({ cells }, step) {
  const visits = cells.flatMap(({ name, visit }, index) => (visit ? { name, index, ...visit } : []));
  return visits.sort((a, b) => a.place - b.place).slice(0, step.queued);
}

/** @param {Scene} scene @param {Step} step */
function shapesOf(scene, step) {
  const { current, walk, leaps } = step;
  const links = marked(scene, step).flatMap(({ index, parent }) =>
    parent === null || (parent === current && leaps.length > 0)
      ? []
      : arrow(centre(scene, index), centre(scene, parent), "parent", 0.25),
  );
  const [x, y] = centre(scene, current ?? 0);
  const tried = leaps.map(({ files, ranks, outcome }) =>
    arrow([x, y], [x + files, y - ranks], outcome, outcome === "new" ? 1 : 0.6),
  );
  return [...links, ...tried, ...numberedRoute(scene, walk, "", scene.route.length - walk.length)];
}

/** @param {Scene} scene @param {Step} step */
function drawPanel(scene, step) {
  setText($("#step-sentence"), step.sentence);
  for (const line of $("#pseudocode").children) {
    setAttribute(line, "aria-current", line.getAttribute("data-line") === step.line ? "step" : null);
  }
  const queue = marked(scene, step).slice(step.taken);
  const isNew = (/** @type {number} */ index) =>
    step.leaps.some((leap) => leap.to === index && leap.outcome === "new");
  setChips(
    $("#queue"),
    queue.map(({ name, index }) => element("li", isNew(index) ? "new" : "", name)),
  );

  /** @param {number} n */
  const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);
  const leaps = step.leaps.map(({ files, ranks, outcome, to }) => {
    const where = to === null ? `${signed(files)},${signed(ranks)}` : scene.cells[to].name;
    return element("li", outcome, `${where} ${OUTCOMES[outcome]}`);
  });
  setChips($("#leaps"), leaps);
}
