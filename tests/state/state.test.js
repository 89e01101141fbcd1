// What each action does to the state.

import assert from "node:assert/strict";
import { test } from "node:test";
import "./load.js";
import { makeTest, scene } from "../../www/pkg/knight_moves.js";
import { awaitedJobs, change, receiveOutcome } from "../../www/state/judge.js";
import { isPlaying } from "../../www/state/playback.js";
import { dragOver, drop, grab, hover } from "../../www/state/pointer.js";
import { choose, choosePiece, clear, reset, setPainting, type } from "../../www/state/position.js";
import { edit, initial, leaveCase, openCase, openLink, receiveScene } from "../../www/state/state.js";
import { chooseView, stepBy, tick, toggle, togglePlay, turnRoute } from "../../www/state/views.js";

/** The state after opening a link, and then each action: a function and its arguments. */
function after(link, ...actions) {
  return actions.reduce(
    (state, [action, ...args]) => workOut(action(state, ...args)),
    openLink(initial(), link),
  );
}

/** Does what a worker would, if anything waits for one. */
function workOut(state) {
  const { pending } = state;
  return pending ? receiveScene(state, { result: inWorker(pending.link, pending.edits) }) : state;
}

const inWorker = (link, edits = []) => JSON.parse(scene(link, String(new URLSearchParams(edits)), true));
const lend = (state, link) => openCase(state, inWorker(link).scene);
const ROUTE = "from=a1&to=h8&route=17";

test("what loses a position gets one entry in the history", () => {
  for (const actions of [
    [
      [choose, "e6"],
      [choose, "e2"],
    ],
    [[clear], [clear]],
    [[reset]],
    [[edit, { puzzle: "2147483648" }, "always"]],
    [
      [type, "squares", "e2 e4"],
      [type, "squares", "e2e4"],
    ],
    [
      [type, "width", "7"],
      [type, "width", "6"],
    ],
    [
      [grab, "h8"],
      [dragOver, "g7"],
      [dragOver, "f6"],
      [drop, "f6"],
    ],
    [
      [lend, "from=b1&to=c3"],
      [toggle, "distances"],
    ],
  ]) {
    assert.equal(after(ROUTE, ...actions).entries, 1, actions[0][0].name);
  }
});

test("steps, hops, route numbers and what is refused get none", () => {
  const state = after(
    ROUTE,
    [turnRoute, 1],
    [type, "width", "9"],
    [type, "squares", "z9"],
    [grab, "a1"],
    [dragOver, "c3"],
    [drop, "a1"],
    [chooseView, "try"],
    [choose, "b3"],
    [edit, { undo: "" }],
    [chooseView, "search"],
    [stepBy, 3],
  );
  assert.deepEqual([state.entries, state.address], [0, "from=a1&to=h8&board=9x8&view=search&step=3"]);
});

test("a drag leaves the address alone until it ends, and can be called off", () => {
  const dragged = after(ROUTE, [grab, "h8"], [dragOver, "c2"]);
  assert.deepEqual([dragged.scene.link, dragged.address], ["from=a1&to=c2", null]);
  assert.equal(drop(dragged, null).scene.link, ROUTE);
  assert.match(after(`${ROUTE}&blocked=g7`, [grab, "h8"], [drop, "g7"]).error, /^g7 is blocked/);
});

test("only a missing end is previewed", () => {
  assert.equal(after("from=a1", [hover, "b3"]).preview.link, "from=a1&to=b3");
  for (const link of [ROUTE, "", "from=b3", "from=a1&view=try", "from=a1&blocked=b3"]) {
    assert.equal(after(link, [hover, "b3"]).preview, null, link);
  }
});

test("a look at the answer keeps the learner's hops, and the teacher's step", () => {
  const hops = "from=a1&to=h8&view=try&hops=b3,c5";
  assert.equal(after(hops, [chooseView, "route"], [chooseView, "try"]).scene.link, hops);
  const step = "from=a1&to=h8&view=search&step=9";
  assert.equal(
    after(step, [chooseView, "route"], [chooseView, "try"], [chooseView, "search"]).scene.link,
    step,
  );
  assert.equal(
    after(step, [chooseView, "route"], [choose, "e2"], [chooseView, "search"]).scene.step.number,
    0,
  );
});

test("a pause rests on a square, and another way of showing the route does not restart it", () => {
  const opened = after("from=a1&to=h8");
  const midway = tick(opened, opened.playback.since + 900);
  assert.deepEqual([Math.floor(midway.playback.at), isPlaying(midway.playback)], [2, true]);
  assert.equal(toggle(midway, "distances").playback, midway.playback);
  assert.deepEqual([togglePlay(midway).playback.at, isPlaying(togglePlay(midway).playback)], [2, false]);
});

test("a refused value keeps its reason while that holds, and a click never applies it", () => {
  const refused = after("from=a1&to=h8", [type, "blocked", "a1,b3"], [choosePiece, "camel"]);
  assert.deepEqual(refused.typed.blocked, {
    text: "a1,b3",
    refusal: "a1 is the start, so it cannot be blocked.",
    broughtEnds: false,
  });
  const state = choose(refused, "e2");
  assert.equal(state.scene.link, "from=e2&piece=1,3");
  assert.match(state.typed.blocked.refusal, /before the board changed/);
  assert.equal(workOut(type(state, "blocked", "a1,b3")).scene.blocked, 2);
});

test("refused squares are taken once the board or its labels suit them", () => {
  const wide = after("", [type, "squares", "a1 j10"], [type, "width", "10"]);
  assert.match(wide.typed.squares.refusal, /ranks run 1 to 8/);
  const large = type(wide, "height", "10");
  assert.deepEqual([large.scene.link, large.typed.squares.refusal], ["from=a1&to=j10&board=10x10", null]);
  const fromZero = after("", [type, "squares", "[5,5] [7,6] [8,8]"]);
  assert.match(fromZero.typed.squares.refusal, /off the board.*Labels/);
  assert.match(type(fromZero, "labels", "xy1").scene.practice.sentence, /^You reached \[8,8\] in 2/);
});

test("a refused path takes the last verdict away, and Undo takes a path out of its field", () => {
  const judged = after("from=a1&to=d4", [type, "squares", "a1 b3 d4"]);
  assert.equal(type(judged, "squares", "a1 b3 d9").scene.link, "from=a1&to=d4&view=try");
  assert.equal(edit(judged, { undo: "" }).typed.squares, undefined);
});

test("Clear brings back the labels that the user chose", () => {
  const coordinates = [type, "squares", "0,0 3,3"];
  assert.equal(after("", coordinates, [clear]).scene.link, "");
  assert.equal(after("from=a1&to=d4&labels=xy", [clear]).scene.link, "");
  assert.equal(after("", [lend, "from=a1&labels=rows0"], [clear]).scene.link, "");
  assert.equal(after("", [type, "labels", "xy"], coordinates, [clear]).scene.link, "labels=xy");
  assert.equal(after("labels=rows1&from=a1", [clear]).scene.link, "labels=rows1");
});

test("a route of six moves plays in two seconds", () => {
  const opened = after("from=a1&to=h8");
  const isOnItsWay = (time) => isPlaying(tick(opened, opened.playback.since + time).playback);
  assert.deepEqual([isOnItsWay(1900), isOnItsWay(2100)], [true, false]);
});

test("choosing a piece takes the place of a refused leap", () => {
  const refused = after("piece=1,3", [type, "a", "0"], [type, "b", "0"]);
  assert.match(refused.typed.b.refusal, /never moves/);
  assert.deepEqual(choosePiece(refused, "zebra").typed, {});
});

test("a judge's case borrows the board, and gives it back", () => {
  const lent = after(ROUTE, [turnRoute, 1], [lend, "from=b1&to=c3"]);
  assert.deepEqual([lent.scene.link, lent.address], ["from=b1&to=c3", "from=a1&to=h8&route=18"]);
  assert.equal(leaveCase(lent).scene.link, lent.address);
});

test("a large board waits for a worker, and the changes that are made meanwhile add up", () => {
  const waiting = type(type(type(after(ROUTE), "width", "30"), "squares", "a1 ad8"), "height", "0");
  assert.equal(waiting.scene.link, ROUTE);
  const arrived = workOut(waiting);
  assert.deepEqual([arrived.address, arrived.entries], ["from=a1&to=ad8&board=30x8", 1]);
  assert.match(arrived.typed.height.refusal, /^Type a height/);
  assert.equal(workOut(turnRoute(turnRoute(arrived, 1), 1)).scene.routeNumber, 3);
});

test("ends that came with a path go with it, and ends that were chosen stay", () => {
  const paths = ["a1 b3 d4", "a1 b3 d4", "d4 e6 g5"].map((path) => [type, "squares", path]);
  assert.equal(after("", ...paths).scene.link, "from=d4&to=g5&view=try&hops=e6,g5");
  for (const state of [after("from=a1&to=d4", ...paths), after("", [type, "squares", "a1 d4"], ...paths)])
    assert.match(state.scene.link, /^from=a1&to=d4&/);
});

test("blocking squares keeps a puzzle's answer back", () => {
  const blocking = after("from=b5&to=h8&view=try", [setPainting, true], [choose, "c3"], [choose, "d4"]);
  assert.equal(blocking.scene.link, "from=b5&to=h8&blocked=c3,d4&view=try");
  assert.equal(after("from=b5&to=h8", [setPainting, true], [chooseView, "try"]).isPainting, false);
});

test("a test that could not be made is tried again at the next press, and its error then goes", () => {
  const press = (state) => change(state, { wantsTest: true });
  const [request] = awaitedJobs(press(after("")));
  const failed = receiveOutcome(press(after("")), request, { error: "the browser ran out of memory" });
  assert.equal(failed.error, "No test could be made: the browser ran out of memory.");
  assert.deepEqual(awaitedJobs(failed), []);
  assert.deepEqual(awaitedJobs(press(failed)), [request]);
  const made = receiveOutcome(press(failed), request, { result: makeTest(...request.args) });
  assert.match(made.judge.testNote, /^A test for UVa 439/);
  assert.equal(made.error, "");
});
