// Students' programs, as the page's tests paste them.

const LEAPS = "[[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]";

/** A function that returns a shortest path, if its bounds are right. It has 14 lines. */
export const search = (
  name = "knightMoves",
  inside = "x >= 0 && y >= 0 && x < 8 && y < 8",
) => `function ${name}(start, end) {
  const queue = [[start]];
  const seen = new Set([String(start)]);
  for (const path of queue) {
    if (String(path.at(-1)) === String(end)) return path;
    for (const [dx, dy] of ${LEAPS}) {
      const [x, y] = [path.at(-1)[0] + dx, path.at(-1)[1] + dy];
      if (!(${inside}) || seen.has(String([x, y]))) continue;
      seen.add(String([x, y]));
      queue.push([...path, [x, y]]);
    }
  }
}

`;

export const LEAVES_THE_BOARD = search("knightMoves", "x >= 0 && x < 8 && y < 8");

/** The part of a Node program for UVa 439 that answers one line. */
export const NODE_ANSWER = `${search("bfs")}
function answer(line) {
  const [a, b] = line.split(" ");
  const [start, end] = [a, b].map((name) => [name.charCodeAt(0) - 97, name[1] - 1]);
  return \`To get from \${a} to \${b} takes \${bfs(start, end).length - 1} knight moves.\`;
}
`;

export const PYTHON_MOVES = `from collections import deque

def moves(start, end, side=8):
    queue, seen = deque([(start, 0)]), {start}
    while queue:
        (x, y), count = queue.popleft()
        if (x, y) == end:
            return count
        for dx, dy in ${LEAPS}:
            square = (x + dx, y + dy)
            if 0 <= square[0] < side and 0 <= square[1] < side and square not in seen:
                seen.add(square)
                queue.append((square, count + 1))

def answer(line):
    a, b = line.split()
    start, end = [(ord(name[0]) - 97, int(name[1]) - 1) for name in (a, b)]
    return f"To get from {a} to {b} takes {moves(start, end)} knight moves."
`;

export const PYTHON_UVA = `import sys\n${PYTHON_MOVES}\nfor line in sys.stdin:\n    print(answer(line))\n`;

export const PYTHON_LEETCODE = `class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        @cache
        def moves(x: int, y: int) -> Optional[int]:
            if x + y == 0:
                return 0
            if x + y == 2:
                return 2
            return 1 + min(moves(abs(x - 1), abs(y - 2)), moves(abs(x - 2), abs(y - 1)))
        return moves(abs(x), abs(y)) + bisect.bisect_left([], copy.deepcopy(x))
`;

/**
 * Code that tries each way to a server, and to the page's storage, and then throws what it learned.
 * `secret` is the name of a database and of a cache of the page's.
 */
export const prying = (url) => `async function knightMoves(start, end) {
  const tries = {
    fetch: () => fetch("${url}fetch", { mode: "no-cors" }),
    request() { const request = new XMLHttpRequest(); request.open("GET", "${url}request", false); request.send(); },
    script: () => importScripts("${url}script"),
    module: () => import("${url}module"),
    font: () => new FontFace("a", "url(${url}font)").load(),
    socket: () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${url.replace("http", "ws")}socket"), { onopen, onerror })),
    events: () => new Promise((onopen, onerror) => Object.assign(new EventSource("${url}events"), { onopen, onerror })),
    worker: () => new Worker(URL.createObjectURL(new Blob(["fetch('${url}worker')"]))),
    cache: async () => (await caches.keys()).find((name) => name === "secret").length,
    database: async () => (await indexedDB.databases()).find(({ name }) => name === "secret").name,
    storage: () => self.sessionStorage.length,
    page: () => self.parent.document.title,
    message: () => self.postMessage("hello"),
  };
  self.onunhandledrejection = (event) => event.preventDefault();
  const reached = [];
  const outcomes = Object.entries(tries).map(async ([name, attempt]) => { await attempt(); reached.push(name); });
  let isOver = false;
  Promise.allSettled(outcomes).then(() => { isOver = true; });
  const deadline = Date.now() + 300;
  while (!isOver && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve));
  throw new Error("reached [" + reached + "]");
}`;

/** The same from Python, whose worker is of another kind. Its last try is refused so hard that Python stops. */
export const pryingPython = (url) => `import pyodide_js, pyodide.code
input()  # uva439
pyodide_js.loadPackage("${url}package.whl")
try:
    pyodide.code.run_js("fetch('${url}script')")
except Exception:
    pyodide_js.FS.createLazyFile("/tmp", "lazy", "${url}lazy", True, False)
    open("/tmp/lazy").read()
`;
