// Holds the state, and draws it at most once a frame.

import { isPlaying } from "./playback.js";
import { attempt, tick } from "./state.js";

/** @import { State } from "./state.js" */

export class Store {
  /** @type {((state: State) => void)[]} */
  #drawers = [];
  #frame = 0;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  /**
   * @param {(state: State) => State} change
   * @param {Parameters<typeof attempt>[1]} [source] Where an error in the change belongs.
   */
  update(change, source = "board") {
    this.state = attempt(this.state, source, change);
    this.#schedule();
  }

  /** @param {(state: State) => void} draw */
  onDraw(draw) {
    this.#drawers.push(draw);
    draw(this.state);
    this.#schedule();
  }

  #schedule() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.state = tick(this.state, performance.now());
      for (const draw of this.#drawers) draw(this.state);
      if (isPlaying(this.state.playback)) this.#schedule();
    });
  }
}
