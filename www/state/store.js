// Holds the state, and draws at most once a frame.

import { isPlaying } from "./playback.js";
import { tick } from "./views.js";

/** @import { State } from "./state.js" */

export class Store {
  /** @type {((state: State, before: State) => void)[]} */
  #listeners = [];
  /** @type {((state: State) => void)[]} */
  #drawers = [];
  #isDue = false;
  #isHeld = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * @template {unknown[]} Args
   * @param {(state: State, ...args: Args) => State} change
   * @param {Args} args
   */
  update(change, ...args) {
    const [before, state] = [this.state, change(this.state, ...args)];
    if (state === before) return;
    this.state = state;
    for (const listener of this.#listeners) listener(state, before);
    this.#schedule();
  }

  /**
   * Hears every change at once, where drawing would only see the last of each frame.
   * @param {(state: State, before: State) => void} listener
   */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {(state: State) => void} draw */
  onDraw(draw) {
    this.#drawers.push(draw);
    draw(this.state);
    this.#schedule();
  }

  /**
   * Runs an action once, as soon as a condition holds.
   * @param {(state: State) => boolean} condition
   * @param {(state: State) => void} action
   */
  when(condition, action) {
    const listener = () => {
      if (!this.#listeners.includes(listener) || !condition(this.state)) return;
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      action(this.state);
    };
    this.onChange(listener);
    listener();
  }

  /** @param {Promise<void>} moment */
  async drawNothingUntil(moment) {
    this.#isHeld = true;
    await moment;
    this.#isHeld = false;
    this.#schedule();
  }

  #schedule() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.update(tick, performance.now());
      this.#isDue = false;
      // Drawing pauses during a click, so that its target stays still. Drags and painting still draw.
      if (this.#isHeld && !this.state.drag && !this.state.isPainting) return;
      for (const draw of this.#drawers) draw(this.state);
      if (isPlaying(this.state.playback)) this.#schedule();
    });
  }
}
