const lines = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const squares = [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank));
const isLeap = (a, b) => Math.abs((a.charCodeAt(0) - b.charCodeAt(0)) * (a[1] - b[1])) === 2;

for (const line of lines) {
  const [from, to] = line.split(" ");
  let [reached, moves] = [[from], 0];
  for (; !reached.includes(to); moves++) reached = squares.filter((a) => reached.some((b) => isLeap(a, b)));
  console.log(`To get from ${from} to ${to} takes ${moves} knight moves.`);
}
