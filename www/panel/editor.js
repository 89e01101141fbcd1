// "Board and piece": the size, the labels, the piece and the blocked squares.

import { $, onClick, setOff, setText, whenChanged } from "../dom.js";
import { choosePiece, reset, setPainting, type } from "../state/position.js";
import { mountField } from "./field.js";

/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../pkg/knight_moves.js" */

const piece = $("#piece", HTMLSelectElement);
const labels = $("#labels", HTMLSelectElement);

/** @param {Store} store */
export function mountEditor(store) {
  for (const key of ["width", "height", "a", "b", "blocked"]) {
    $(`#${key}`).addEventListener("change", mountField(store, key).apply);
  }
  piece.addEventListener("change", () => store.update(choosePiece, piece.value));
  labels.addEventListener("change", () => store.update(type, "labels", labels.value));
  onClick("#paint", () => store.update((state) => setPainting(state, !state.isPainting)));
  onClick("#unblock", () => store.update(type, "blocked", ""));
  onClick("#reset", () => store.update(reset));
  const section = $("#editor", HTMLDetailsElement);
  section.addEventListener("toggle", () => section.open || store.update(setPainting, false));

  const drawScene = whenChanged(draw);
  store.onDraw(({ scene, isPainting, typed }) => {
    drawScene(scene);
    $("#paint").ariaPressed = String(isPainting);
    setOff("#unblock", scene.blocked === 0 && !typed.blocked?.refusal);
  });
}

/** @param {Scene} scene */
function draw(scene) {
  setText($("#setting"), `${scene.width}×${scene.height}, ${scene.piece}`);
  labels.value = scene.labels;
  if (labels.selectedIndex < 0) labels.value = "";
  piece.value = scene.piece;
  if (piece.selectedIndex < 0) piece.value = "";
  const isLong = scene.blockedNames === null;
  Object.assign($("#blocked"), { readOnly: isLong, placeholder: isLong ? "Too many to list" : "b3 c2" });
  setOff("#paint", scene.picture !== null);
}
