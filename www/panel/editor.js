// "Change the board or the piece": the form, which the wasm checks like any link.

import { $, onClick, setAttribute, setText, whenChanged } from "../dom.js";
import { keysOf, move, reset, resize, setPainting } from "../state/state.js";

/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Scene } from "../types.js" */

/** A judge's map can block more squares than a text field can show without stalling. */
const LONGEST_LIST = 20_000;

const form = $("#editor-form", HTMLFormElement);

/** @param {string} name */
const field = (name) => $(`[name=${name}]`, HTMLInputElement, form);

/** @param {Store} store */
export function mountEditor(store) {
  /** The values that the fields were last given. Whatever else they hold, the user typed. */
  let given = /** @type {Record<string, string>} */ ({});

  const fill = whenChanged((/** @type {Scene} */ scene) => {
    const keys = keysOf(scene);
    const isLong = (keys.blocked?.length ?? 0) > LONGEST_LIST;
    const values = valuesOf(scene, isLong ? { ...keys, blocked: "" } : keys);
    for (const [name, value] of Object.entries(values)) {
      if (value === given[name]) continue;
      field(name).value = value;
      field(name).removeAttribute("aria-invalid");
    }
    given = values;
    Object.assign(field("blocked"), { readOnly: isLong, placeholder: isLong ? "Too many to list" : "b3,c2" });
    $("#paint").hidden = scene.picture !== null;
  });

  /**
   * Says whether the value was taken.
   * @param {HTMLInputElement} input
   */
  function apply(input) {
    store.update((state) => edit(state, input.name, input.value), "editor");
    setAttribute(input, "aria-invalid", store.state.error ? true : null);
    return !store.state.error;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (input.name === "piece" && !input.value) return field("a").focus();
    // What was refused earlier may fit now, as an end does that was typed before its board.
    if (apply(input)) [...form.querySelectorAll("input")].filter((other) => other.ariaInvalid).every(apply);
  });

  onClick("#paint", () => store.update((state) => setPainting(state, !state.isPainting)));
  onClick("#unblock", () => {
    delete given.blocked;
    store.update((state) => move(state, { blocked: "" }));
  });
  onClick("#reset", () => {
    given = {};
    store.update(reset);
  });
  const section = $("#editor", HTMLDetailsElement);
  section.addEventListener(
    "toggle",
    () => section.open || store.update((state) => setPainting(state, false)),
  );

  store.onDraw(({ scene, isPainting, error }) => {
    fill(scene);
    setAttribute($("#paint"), "aria-pressed", isPainting);
    setText($("#editor-error"), error?.source === "editor" ? error.text : "");
  });
  form.hidden = false;
}

/**
 * @param {State} state
 * @param {string} name
 * @param {string} value
 */
function edit(state, name, value) {
  if (name === "width" || name === "height")
    return resize(state, `${field("width").value}x${field("height").value}`);
  if (name === "a" || name === "b") return move(state, { piece: `${field("a").value},${field("b").value}` });
  return move(state, { [name]: value });
}

/**
 * @param {Scene} scene
 * @param {Record<string, string>} keys Those of its link.
 * @returns {Record<string, string>}
 */
function valuesOf(scene, { from = "", to = "", blocked = "", piece = "1,2" }) {
  const [a, b] = piece.split(",");
  return {
    width: String(scene.width),
    height: String(scene.height),
    from,
    to,
    piece: scene.piece.endsWith("leaper") ? "" : scene.piece,
    a,
    b,
    blocked,
  };
}
