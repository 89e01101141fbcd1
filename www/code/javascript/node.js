// As much of Node as a judge's program uses: standard input and output, in their several forms.

/** @import { Timers } from "./timers.js" */

/** The code asks for what is not here. The message follows "line 3" or "the code". */
export class Unsupported extends Error {}
/** Thrown to end the program. */
export const EXIT = new Error("the program has ended");

class Bytes extends Uint8Array {
  /** @param {string} [_encoding] @param {number} [start] @param {number} [end] */
  toString(_encoding, start, end) {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const buffer = {
  /** @param {string | number[]} content */
  from: (content) => new Bytes(typeof content === "string" ? new TextEncoder().encode(content) : content),
  alloc: (size = 0) => new Bytes(size),
  allocUnsafe: (size = 0) => new Bytes(size),
  /** @param {Bytes[]} parts */
  concat: (parts) => new Bytes(new TextEncoder().encode(parts.join(""))),
};

class Emitter {
  /** @type {Record<string, Function[]>} */
  #listeners = {};

  /** @param {string} event @param {Function} listener */
  on(event, listener) {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener];
    return this;
  }

  addListener = this.on;

  /** @param {string} event @param {Function} listener */
  once(event, listener) {
    let isSpent = false;
    return this.on(event, (/** @type {unknown} */ value) => {
      if (isSpent) return;
      isSpent = true;
      return listener(value);
    });
  }

  /** @param {string} event @param {unknown} [value] */
  emit(event, value) {
    return Promise.all((this.#listeners[event] ?? []).map((listener) => listener(value)));
  }
}

/**
 * @param {string} input
 * @param {(text: string) => void} print
 * @param {(text: string) => void} log
 * @param {Timers} timers
 */
export function nodeFor(input, print, log, timers) {
  const bytes = buffer.from(input);
  let [position, hasExited] = [0, false];

  /** All the input that is still unread. @param {unknown} encoding */
  function rest(encoding) {
    const unread = bytes.subarray(position);
    position = bytes.length;
    return encoding ? String(unread) : unread;
  }

  /** @param {unknown} file @param {unknown} text */
  function write(file, text) {
    if (!hasExited) (file === 1 || file === "/dev/stdout" ? print : log)(String(text));
    return String(text).length;
  }

  /** @param {number} fd */
  const streamTo = (fd) =>
    Object.assign(new Emitter(), {
      fd,
      isTTY: false,
      write(/** @type {unknown} */ text, /** @type {unknown} */ then) {
        write(fd, text);
        if (typeof then === "function") timers.add(() => then());
        return true;
      },
    });

  /** @param {unknown} file */
  const isInput = (file) => file === 0 || file === "/dev/stdin";
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    isTTY: false,
    encoding: "",
    setEncoding: (/** @type {string} */ encoding) => Object.assign(stdin, { encoding }),
    resume: () => stdin,
    pause: () => stdin,
    read: () => (position < bytes.length ? rest(stdin.encoding) : null),
    async *[Symbol.asyncIterator]() {
      yield rest(stdin.encoding);
    },
  });
  timers.add(() => stdin.emit("readable"), 1);
  timers.add(() => stdin.emit("data", stdin.encoding ? input : bytes), 1);
  for (const event of ["end", "close"]) timers.add(() => stdin.emit(event), 1);

  const fs = {
    readFileSync(/** @type {unknown} */ file, /** @type {unknown} */ encoding) {
      if (!isInput(file))
        throw new Unsupported(
          `reads the file ${file}. A judge gives its input on standard input: read "/dev/stdin"`,
        );
      return rest(encoding);
    },
    readSync(
      /** @type {number} */ _fd,
      /** @type {Uint8Array} */ target,
      offset = 0,
      length = target.length,
    ) {
      const part = bytes.subarray(position, position + length);
      target.set(part, offset);
      position += part.length;
      return part.length;
    },
    existsSync: isInput,
    createReadStream: () => stdin,
    writeSync: (/** @type {number} */ fd, /** @type {unknown} */ data, offset = 0, length = Infinity) =>
      write(fd, data instanceof Uint8Array ? new Bytes(data.subarray(offset, offset + length)) : data),
    writeFileSync: write,
  };

  const process = Object.assign(new Emitter(), {
    stdin: throwingOnMissing("process.stdin", stdin),
    stdout: throwingOnMissing("process.stdout", streamTo(1)),
    stderr: streamTo(2),
    platform: "linux",
    argv: ["node", "/main.js"],
    env: { ONLINE_JUDGE: "true" },
    nextTick: queueMicrotask.bind(self),
    openStdin: () => stdin,
    exit(status = 0) {
      if (status !== 0) throw new Error(`the program ended with exit status ${status}`);
      hasExited = true;
      throw EXIT;
    },
  });
  const readline = {
    createInterface: () => throwingOnMissing("readline.Interface", lineReader(input, timers)),
  };
  /** @type {Record<string, object>} */
  const modules = {
    fs,
    process,
    readline,
    "readline/promises": readline,
    perf_hooks: { performance },
    os: { EOL: "\n" },
    path: { join: lastPart, resolve: lastPart },
  };

  /** @param {string} name */
  function require(name) {
    const module = modules[name.replace(/^node:/, "")];
    if (!module) throw new Unsupported(`needs the module ${name}, which is not supplied here`);
    return throwingOnMissing(name, module);
  }
  const globals = {
    process: throwingOnMissing("process", process),
    Buffer: throwingOnMissing("Buffer", buffer),
    global: self,
    __dirname: "",
    __filename: "/main.js",
  };
  return { globals, require, write, end: () => process.emit("exit") };
}

/** There is one folder, so a path is its last part. @param {string[]} parts */
function lastPart(...parts) {
  return parts.at(-1);
}

/** Makes plain that what an object lacks is lacking here, and not in Node. @param {string} name @param {object} object */
function throwingOnMissing(name, object) {
  return new Proxy(/** @type {Record<string, unknown>} */ (object), {
    get(target, key) {
      if (typeof key === "string" && key !== "then" && !(key in target))
        throw new Unsupported(`uses ${name}.${key}, which is not supplied here`);
      const value = Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
}

/** What `readline.createInterface` gives. @param {string} input @param {Timers} timers */
function lineReader(input, timers) {
  const lines = input.split("\n").slice(0, -1).values();
  /** @type {((line: string) => void)[]} */
  const questions = [];
  let [isClosed, isIterated] = [false, false];
  const reader = Object.assign(new Emitter(), {
    close() {
      if (isClosed) return;
      isClosed = true;
      return reader.emit("close");
    },
    question: (/** @type {string} */ _prompt, /** @type {(line: string) => void} */ then) =>
      then ? void questions.push(then) : new Promise((resolve) => questions.push(resolve)),
    pause() {},
    resume() {},
    prompt() {},
    setPrompt() {},
    [Symbol.asyncIterator]() {
      isIterated = true;
      return { next: async () => lines.next(), [Symbol.asyncIterator]: () => reader[Symbol.asyncIterator]() };
    },
  });
  timers.add(async () => {
    for (const line of isIterated ? [] : lines) {
      if (isClosed) break;
      const answer = questions.shift();
      if (!answer) await reader.emit("line", line);
      else await new Promise((resolve) => timers.add(() => resolve(answer(line))));
    }
    return reader.close();
  }, 1);
  return reader;
}
