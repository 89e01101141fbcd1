// "Watch the search": a step's sentence, the queue, and the lines of pseudocode that ran.

import { $, element, onClick, setOff, setText, whenChanged } from "../dom.js";
import { isPlaying } from "../state/playback.js";
import { jumpLayer, toggle } from "../state/views.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene, Step } from "../pkg/knight_moves.js" */

/** Room is kept for the longest queue up to this, so that what is under it stays still. */
const MOST_ROOM = 40;

/** @param {Store} store */
export function mountSearch(store) {
  const speed = $("#speed", HTMLSelectElement);
  speed.value = String(store.state.speed);
  speed.addEventListener("change", () => {
    const rate = Number(speed.value);
    store.update((state) => ({ ...state, speed: rate, playback: { ...state.playback, rate } }));
  });
  onClick("#layer-back", () => store.update(jumpLayer, -1));
  onClick("#layer-forward", () => store.update(jumpLayer, 1));
  onClick("#parents", () => store.update(toggle, "parents"));

  const draw = whenChanged((/** @type {Scene} */ scene) => {
    const { step } = scene;
    setText($("#step-sentence"), step?.sentence ?? "Choose a start square to search from.");
    setOff("#layer-back", !step || step.number === 0);
    setOff("#layer-forward", !step || step.number === step.last);
    $("#parents").ariaPressed = String(scene.parents);
    drawCode(step?.lines ?? []);
    drawQueue(scene);
  });
  store.onDraw(({ scene, playback }) => {
    // A playing search outruns speech, so only the steps that are stopped at are read out.
    $("#step-sentence").ariaLive = isPlaying(playback) ? "off" : "polite";
    draw(scene);
  });
}

/** A line's note says what it did in this step, or else gives its standing advice. @param {Step["lines"]} lines */
function drawCode(lines) {
  for (const item of $("#pseudocode").querySelectorAll("li")) {
    const line = lines.find(([id]) => id === item.dataset.line);
    item.ariaCurrent = line ? "step" : null;
    setText($("i", HTMLElement, item), line?.[1] || item.dataset.advice || "");
  }
}

/** @param {Scene} scene */
function drawQueue({ cells, step }) {
  const visits = cells.flatMap(({ name, visit }, index) => (visit ? { name, index, ...visit } : []));
  visits.sort((a, b) => a.place - b.place);
  const queue = step ? visits.slice(step.taken, step.queued) : [];
  $("#queue").replaceChildren(
    ...queue.map(({ name, index }) => element("li", step?.new.includes(index) ? "new" : "", name)),
  );
  setText(
    $("#queue-count"),
    `Queue, front first: ${queue.length} ${queue.length === 1 ? "square" : "squares"}`,
  );

  // When a square is queued, the queue runs from just after its parent to itself.
  const lastTaken = step?.stops.at(-2) ?? 0;
  const lengths = visits.map(({ place, parent }) => {
    const parentPlace = (parent === null ? null : cells[parent].visit)?.place ?? -1;
    return parentPlace < lastTaken ? place - parentPlace : 0;
  });
  const room = Math.min(MOST_ROOM, Math.max(1, ...lengths));
  $("#queue-room").replaceChildren(...Array.from({ length: room }, () => element("span", "")));
  $("#queues").style.setProperty("--letters", String(Math.max(2, ...visits.map(({ name }) => name.length))));
}
