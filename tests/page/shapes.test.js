// The shapes in which students write JavaScript: each is found, and none is blamed for how it was read.

import assert from "node:assert/strict";
import { test } from "node:test";
import { NODE_ANSWER, search } from "../common/programs.js";
import { holds, open, verdictOn } from "./harness.js";

const WALK = search("walk");
const FROM_1 = search("knightMoves", "x >= 1 && y >= 1 && x <= 8 && y <= 8");
const METHOD = search("").replace("function ", "");
/** A function that only logs, with these statements in place of a return. */
const logging = (statements) => search().replace("return path;", `{ ${statements}; return; }`);

const RIGHT = [
  ["counting from 1", FROM_1, "knightMoves(start1, end1)"],
  [
    "names",
    `${WALK}const knightMoves = (...names) => walk(...names.map(([file, rank]) => [file.charCodeAt() - 97, rank - 1])).map(([x, y]) => "abcdefgh"[x] + (y + 1));\nknightMoves("a1", "h8");`,
    "knightMoves(startName, endName)",
  ],
  ["a method", `class Board { find${METHOD} }`, "new Board().find(start, end)"],
  ["a static method", `export default class Board { static find${METHOD} }`, "Board.find(start, end)"],
  [
    "a factory",
    `const makeBoard = () => { ${WALK} return { route: walk }; };`,
    "makeBoard().route(start, end)",
  ],
  ["a prototype", `function Board() {}\nBoard.prototype.go = ${search("")}`, "new Board().go(start, end)"],
  [
    "a start in the constructor",
    `class Knight { constructor(at) { this.at = at; } moveTo(end) { const start = this.at; return (${search("")})(start, end); } }`,
    "new Knight(start).moveTo(end)",
  ],
  ["a default export with no name", `export default ${search("")}`, "module.exports(start, end)"],
  ["a function inside a wrapper", `(() => { ${search()} })();`, "knightMoves(start, end)"],
  [
    "objects for squares",
    `${WALK}const go = (a, b) => walk([a.x, a.y], [b.x, b.y]).map(([x, y]) => ({ x, y }));\ngo({ x: 0, y: 0 }, { x: 3, y: 3 });`,
    "go({ x: start[0], y: start[1] }, { x: end[0], y: end[1] })",
  ],
  [
    "a path inside an object",
    search().replace("return path;", "return { moves: path.length - 1, visited: [...seen], path };"),
  ],
  [
    "a promise, and timers",
    `${WALK}async function knightMoves(a, b) { await new Promise((done) => setTimeout(done, 500)); return walk(a, b); }`,
  ],
  [
    "a log that repeats the question",
    logging(
      'console.log("From", start, "to", end, "in", path.length - 1, "moves:"); path.forEach((square) => console.log(square))',
    ),
  ],
  [
    "a log on one line",
    logging('console.log("From [" + start + "] to [" + end + "]: " + path.join(" -> "))'),
  ],
  [
    "a log of moves",
    logging(
      'path.slice(1).forEach((to, i) => console.log("Move " + (i + 1) + ": " + path[i] + " to " + to))',
    ),
  ],
  [
    "a log with a trace before it",
    logging("console.log(path)").replace(
      "const [x, y]",
      'if (path.length < 3) console.log("visiting", path.at(-1)); const [x, y]',
    ),
  ],
  [
    "a log with other counts",
    logging(
      'console.log("Trying 8 moves"); path.forEach((square, i) => console.log("Step " + i + " move to " + square))',
    ),
  ],
  [
    "bare debugging lines",
    logging(
      'console.log(start, end); console.log(start); console.log("Your path:"); path.forEach((square) => console.log(square))',
    ),
  ],
  [
    "squares as text",
    `${WALK}const go = (a, b) => walk(JSON.parse("[" + a + "]"), JSON.parse("[" + b + "]")).map(String);\ngo("0,0", "3,3");`,
    "go(String(start), String(end))",
  ],
  [
    "a demonstration that is refused",
    `${search().replace("const queue", 'if (start[0] < 0) throw new Error("no");\nconst queue')}knightMoves([-1, 0], [3, 3]);`,
  ],
  ["a helper with the lesson's name", `${WALK}const knightMoves = (square) => [square];`, "walk(start, end)"],
  [
    "scripts in the wrong order",
    `const board = new Board();\nconst knightMoves = (a, b) => board.find(a, b);\nclass Board { find${METHOD} }`,
  ],
  [
    "a method added to arrays",
    `Object.defineProperty(Array.prototype, "last", { get() { return this.at(-1); } });\n${search()}`,
  ],
  ["Markdown around it", `Here is mine:\n\`\`\`js\n${search().replaceAll("  ", "\u00a0 ")}\`\`\`\nThanks!`],
  [
    "modules in the wrong order, with other names",
    `import go from "./search.js";\nimport * as sizes from "./sizes.js";\nconst LAST = sizes.SIDE - 1;\nexport const knightMoves = (a, b) => go(a, b);
     import { SIDE as N } from "./sizes.js";\nconst LIMIT = N + LAST - 7;\nexport default ${search("", "x >= 0 && y >= 0 && x < LIMIT && y < LIMIT")}
     export const SIDE = 8;`,
    "knightMoves(start, end)",
  ],
  [
    "CommonJS",
    `${WALK}module.exports = { walk };\nconst { walk: go } = require("./walk");\nconst lib = require("./walk");\nconsole.log(go([0, 0], [1, 2]), lib.walk);`,
    "go(start, end)",
  ],
  [
    "a page to draw on",
    `const board = document.querySelector("#board");\nwhile (board.firstChild) board.firstChild.remove();\n${search().replace("return path;", "{ board.textContent = path; return path; }")}`,
  ],
  [
    "a demonstration that hangs",
    `${search().replace("const queue", "while (end[0] > 7);\nconst queue")}knightMoves([0, 0], [9, 9]);`,
  ],
  [
    "LeetCode",
    `var minKnightMoves = function (x, y) { const far = {}; const go = (x, y) => x + y === 0 ? 0 : x + y === 2 ? 2 : (far[[x, y]] ??= 1 + Math.min(go(Math.abs(x - 1), Math.abs(y - 2)), go(Math.abs(x - 2), Math.abs(y - 1)))); return go(Math.abs(x), Math.abs(y)); };`,
    "minKnightMoves(x, y)",
  ],
  ...[
    'require("readline").createInterface({ input: process.stdin }).on("line", (line) => console.log(answer(line))).on("close", () => process.exit());',
    'import { createInterface } from "node:readline";\nfor await (const line of createInterface({ input: process.stdin })) console.log("%s", answer(line));',
    'let all = "";\nprocess.stdin.on("data", (part) => (all += part)).on("end", () => process.stdout.write(all.trim().split("\\n").map(answer).join("\\n") + "\\n"));',
    'import process from "node:process";\nimport * as fs from "fs";\ntry { const all = Buffer.from(fs.readFileSync(0, "utf8").trim().split("\\n").map(answer).join("\\n") + "\\n??"); fs.writeSync(1, all, 0, all.length - 2); process.exit(0); } catch { console.log("?"); }',
    'import fs from "fs";\nconsole.log(fs.readFileSync("/dev/stdin").toString().trim().split("\\n").map(answer).join("\\n"));',
  ].map((reading) => [`Node: ${reading.slice(0, 20)}`, NODE_ANSWER + reading, ""]),
];

for (const [name, code, call = "knightMoves(start, end)"] of RIGHT) {
  test(`right code is accepted: ${name}`, async () => {
    const page = await open();
    assert.match(await verdictOn(page, code), /^Accepted/);
    await holds(page, "Call", call);
  });
}

for (const [name, code, expected] of [
  ["a lost leap", search().replace("[-1, -2], ", ""), /^Wrong answer.*never leaps \(x -1, y -2\)/],
  [
    "the order of visits as the path",
    search().replace(
      "return path;",
      "return queue.slice(0, queue.indexOf(path) + 1).map((one) => one.at(-1));",
    ),
    /^Wrong answer.*is not a knight move/,
  ],
  [
    "a miscount",
    logging('console.log("You made it in " + path.length + " moves!", path)'),
    /^Wrong answer.*It counts \d, but its path makes/,
  ],
  [
    "marks left from the last call",
    `const seen = new Set();\n${search().replace(/const seen.*/, "")}`,
    /^Wrong answer.*Calls that fail when one follows another/,
  ],
  [
    "a right helper in a wrong function",
    `${WALK}const knightMoves = (a, b) => walk(a, b).reverse();`,
    /^Wrong answer.*runs backwards/,
  ],
  [
    "a bound of 8, which would also be wrong from 1",
    `${search("knightMoves", "x >= 0 && y >= 0 && x <= 8 && y <= 8")}knightMoves([3, 3], [4, 3]);`,
    /leaves the board, for \[(8,\d|\d,8)\]/,
  ],
  [
    "a miscount beside the path",
    search().replace("return path;", "return { moves: path.length, path };"),
    /^Wrong answer.*It counts/,
  ],
  [
    "an undeclared name in a module",
    `export ${search().replace("const seen", "seen")}`,
    /^Crashed.*ReferenceError on line 3/,
  ],
  [
    "a statement that throws",
    `${search()}knightmoves();`,
    /^Accepted.*A statement was left out, since line 15 threw ReferenceError/,
  ],
  [
    "a function that forgets to return",
    `${WALK}function knightMoves(a, b) { walk(a, b); }`,
    /^Accepted.*so walk\(start, end\) was tested in its place/,
  ],
  [
    "a file that is needed while loading",
    'import Board from "./board.js";\nconst board = new Board();\nconst knightMoves = (a, b) => board.find(a, b);',
    /^No verdict: line 2 needs Board/,
  ],
  [
    "a wrong count for LeetCode",
    `const minKnightMoves = (x, y) => Math.abs(x) + Math.abs(y);`,
    /^Wrong answer/,
  ],
  [
    "a LeetCode function that returns nothing",
    "function minKnightMoves(x, y) {}",
    /^Wrong answer.*undefined/,
  ],
  [
    "a file that was not pasted",
    'import { Queue } from "./queue.js";\nexport function knightMoves(a, b) {\n  new Queue();\n}',
    /^No verdict: line 3 needs Queue from \.\/queue\.js/,
  ],
  [
    "two files with one name",
    `${search("knightMoves", "x >= 0 && y >= 0 && x < N && y < N")}const N = 8;\nconst N = 7;`,
    /^No verdict.*lines 15 and 16 both declare N/,
  ],
  [
    "a board that is read from the page",
    'function knightMoves(a, b) {\n  return [...document.querySelectorAll("td")][0].id;\n}',
    /^No verdict: line 2 threw TypeError.*no web page/,
  ],
  [
    "a part of Node that is not here",
    'const lines = require("fs").readFileSync(0, "utf8");\nrequire("util");',
    /^No verdict: line 2 needs the module util/,
  ],
  [
    "a function that only counts",
    search().replace("return path;", "return path.length - 1;"),
    /^No verdict: knightMoves\(start, end\) gave no path.*it returned 2\./,
  ],
]) {
  test(`what is said of ${name}`, async () => assert.match(await verdictOn(await open(), code), expected));
}
