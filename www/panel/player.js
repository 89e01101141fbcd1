// Play, pause, step and a slider, and the keys that drive them. They serve the route and the search.

import { $, FIELDS, onClick, setOff, setText } from "../dom.js";
import { isPlaying } from "../state/playback.js";
import { canPlay, goTo, stepBy, togglePlay } from "../state/views.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/**
 * What each key does, and the elements that need it for themselves.
 * @type {Record<string, { action: (state: State) => State, keptBy: string }>}
 */
const KEYS = {
  ArrowLeft: { action: (state) => stepBy(state, -1), keptBy: FIELDS },
  ArrowRight: { action: (state) => stepBy(state, 1), keptBy: FIELDS },
  PageUp: { action: (state) => stepBy(state, -1), keptBy: "textarea" },
  PageDown: { action: (state) => stepBy(state, 1), keptBy: "textarea" },
  " ": { action: togglePlay, keptBy: `${FIELDS}, button, summary, [type=file]` },
};

const slider = $("#slider", HTMLInputElement);

/** @param {Store} store */
export function mountPlayer(store) {
  onClick("#play", () => store.update(togglePlay));
  onClick("#step-back", () => store.update(stepBy, -1));
  onClick("#step-forward", () => store.update(stepBy, 1));
  slider.addEventListener("pointerdown", () => store.update(stepBy, 0));
  slider.addEventListener("input", () => store.update(goTo, slider.valueAsNumber));

  addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    // The board prevents the default of each key that it uses.
    if (!KEYS[key] || event.defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    if (!canPlay(store.state) || (target instanceof Element && target.matches(KEYS[key].keptBy))) return;
    event.preventDefault();
    if (key !== " " || !event.repeat) store.update(KEYS[key].action);
  });

  store.onDraw(draw);
}

/** @param {State} state */
function draw(state) {
  const { playback, scene } = state;
  const [at, isOff] = [Math.floor(playback.at), !canPlay(state)];
  const isSearch = scene.view === "search";
  const place = isOff ? "" : `${isSearch ? "step" : "move"} ${at} of ${playback.end}`;
  Object.assign(slider, { max: playback.end, value: at, disabled: isOff });
  slider.ariaLabel = isSearch ? "Search step" : "Move";
  slider.ariaValueText = place || null;
  setText($("#place"), place);
  setText($("#play"), isPlaying(playback) ? "Pause" : "Play");
  setOff("#play", isOff);
  setOff("#step-back", isOff || playback.at === 0);
  setOff("#step-forward", isOff || at === playback.end);
}
