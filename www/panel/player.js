// Play, pause, step and a slider: the same controls serve the route and the search.

import { $, setAttribute, setText } from "../dom.js";
import { isPlaying, play, seek } from "../state/playback.js";
import { setPlayback } from "../state/state.js";

/** @import { Playback } from "../state/playback.js" */
/** @import { Store } from "../state/store.js" */

/**
 * @param {Store} store
 * @param {HTMLElement} row
 * @param {string} unit What is counted: "move" or "step".
 */
export function mountPlayer(store, row, unit) {
  const slider = $("input", HTMLInputElement, row);
  /** @param {string} name */
  const button = (name) => $(`[data-do=${name}]`, HTMLElement, row);
  /** @param {(playback: Playback) => Playback} action */
  const act = (action) => store.update((state) => setPlayback(state, action(state.playback)));
  /** @type {Record<string, (playback: Playback) => Playback>} */
  const actions = {
    toggle: (now) => (isPlaying(now) ? seek(now, now.at) : play(now)),
    replay: (now) => play(seek(now, 0)),
    back: (now) => seek(now, Math.floor(now.at) - 1),
    forward: (now) => seek(now, Math.floor(now.at) + 1),
  };
  for (const [name, action] of Object.entries(actions)) {
    button(name)?.addEventListener("click", () => act(action));
  }
  slider.addEventListener("input", () => act((now) => seek(now, slider.valueAsNumber)));

  store.onDraw(({ playback }) => {
    const at = Math.floor(playback.at);
    const place = `${unit} ${at} of ${playback.end}`;
    Object.assign(slider, { max: playback.end, value: at });
    setAttribute(slider, "aria-valuetext", place);
    setText($("span", HTMLElement, row), place);
    setText(button("toggle"), isPlaying(playback) ? "Pause" : "Play");
  });
}
