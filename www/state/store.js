// Holds the state, has large boards worked out elsewhere, and draws at most once a frame.

import { isPlaying } from "./playback.js";
import { receive } from "./state.js";
import { tick } from "./views.js";

/** @import { Opened } from "../types.js" */
/** @import { Change, State } from "./state.js" */

export class Store {
  /** @type {((state: State, before: State) => void)[]} */
  #listeners = [];
  /** @type {((state: State) => void)[]} */
  #drawers = [];
  #isDue = false;
  #isHeld = false;
  #workOut;

  /** @param {State} state @param {(change: Change) => Promise<Opened>} workOut */
  constructor(state, workOut) {
    this.state = state;
    this.#workOut = workOut;
  }

  /** @param {(state: State) => State} change */
  update(change) {
    const before = this.state;
    this.state = change(before);
    if (this.state === before) return;
    const { pending } = this.state;
    if (pending && pending !== before.pending) this.#settle(pending);
    for (const listener of this.#listeners) listener(this.state, before);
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

  /** Runs an action once, when no change is being worked out any more. @param {() => void} action */
  whenSettled(action) {
    /** @param {State} state */
    const listener = ({ pending }) => {
      if (pending) return;
      this.#listeners = this.#listeners.filter((other) => other !== listener);
      action();
    };
    this.onChange(listener);
  }

  prepareWorker() {
    // If it cannot start, the first real change says so.
    if (!this.state.pending) this.#workOut({ link: "", edits: [], rules: [] }).catch(() => {});
  }

  /** @param {Promise<void>} moment */
  async drawNothingUntil(moment) {
    this.#isHeld = true;
    await moment;
    this.#isHeld = false;
    this.#schedule();
  }

  /** @param {Change} change */
  async #settle(change) {
    /** @param {(state: State) => State} outcome */
    const unlessOutdated = (outcome) =>
      this.update((state) => (state.pending === change ? outcome(state) : state));
    await this.#workOut(change).then(
      (opened) => unlessOutdated((state) => receive(state, change, opened)),
      ({ message }) =>
        unlessOutdated((state) => ({
          ...state,
          pending: null,
          error: `That could not be done: ${message}.`,
        })),
    );
  }

  #schedule() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.update((state) => tick(state, performance.now()));
      this.#isDue = false;
      // Drawing pauses during a click, so that its target stays still. Drags and painting still draw.
      if (this.#isHeld && !this.state.drag && !this.state.isPainting) return;
      for (const draw of this.#drawers) draw(this.state);
      if (isPlaying(this.state.playback)) this.#schedule();
    });
  }
}
