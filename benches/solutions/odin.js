// A plain solution to Knights Travails, as a student would paste it.

const LEAPS = [
  [1, 2],
  [2, 1],
  [2, -1],
  [1, -2],
  [-1, -2],
  [-2, -1],
  [-2, 1],
  [-1, 2],
];

/** @param {number[]} start @param {number[]} end */
export function knightMoves(start, end) {
  const queue = [[start]];
  const seen = new Set([String(start)]);
  for (const path of queue) {
    const [x, y] = path[path.length - 1];
    if (x === end[0] && y === end[1]) return path;
    for (const [dx, dy] of LEAPS) {
      const next = [x + dx, y + dy];
      if (next.some((at) => at < 0 || at > 7) || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([...path, next]);
    }
  }
}
