// Something to be done in a while, unless it is called off first.

/** How long work goes on before the page says that it is busy, in ms. */
export const MOMENT = 120;

export class Delay {
  #timer = 0;

  /** @param {number} milliseconds @param {() => void} action */
  restart(milliseconds, action) {
    this.cancel();
    this.#timer = window.setTimeout(action, milliseconds);
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
