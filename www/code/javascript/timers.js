// Timers that do not wait: each runs as soon as all that is due before it has.

const { port1, port2 } = /** @type {globalThis.MessageChannel} */ (new MessageChannel());

/** Resolves once every promise that can settle has done so. */
function nextTask() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export class Timers {
  /** @type {{ due: number, action: () => unknown }[]} */
  #waiting = [];
  #now = 0;
  /** @type {unknown[]} */
  #errors = [];

  constructor() {
    self.onunhandledrejection = (event) => {
      event.preventDefault();
      this.#errors.push(event.reason);
    };
  }

  /** @param {() => unknown} action */
  add(action, delay = 0) {
    const timer = { due: this.#now + (Number(delay) || 0), action };
    this.#waiting.splice(this.#waiting.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  globals() {
    /** @param {unknown} timer */
    const clear = (timer) => {
      this.#waiting = this.#waiting.filter((other) => other !== timer);
    };
    return {
      setTimeout: (/** @type {Function} */ action, delay = 0, /** @type {unknown[]} */ ...args) =>
        this.add(() => action(...args), delay),
      setImmediate: (/** @type {() => unknown} */ action) => this.add(action),
      clearTimeout: clear,
      // These only animate, and would never end.
      setInterval() {},
      requestAnimationFrame() {},
    };
  }

  /**
   * Runs the timers to their end, and gives the value, or what it settled to if it is a promise.
   * @param {unknown} value
   * @param {{ onlyWhileAwaited?: boolean }} [options] Whether to drop the timers that the value does not wait for.
   */
  async finish(value, { onlyWhileAwaited = false } = {}) {
    if (!(value instanceof Promise) && this.#waiting.length === 0) return value;
    /** @type {unknown[]} */
    const settled = [];
    /** @param {unknown} promise */
    const watch = (promise) => Promise.resolve(promise).catch((error) => this.#errors.push(error));
    watch(Promise.resolve(value).then((result) => settled.push(result)));
    for (;;) {
      // A rejection that nothing handles is only reported in a task of its own.
      await nextTask();
      await nextTask();
      if (onlyWhileAwaited && settled.length > 0) this.#waiting = [];
      if (this.#errors.length > 0) throw this.#errors.splice(0)[0];
      const timer = this.#waiting.shift();
      if (!timer) return settled[0];
      this.#now = timer.due;
      watch(timer.action());
    }
  }
}
