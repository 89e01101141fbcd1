// A box that the user fills: by typing, pasting, dropping or opening a file. Their own text is set
// aside when anything else takes its place, so that it can be restored.

import { $, onClick, setText } from "../dom.js";
import { Box } from "./box.js";
import { isEmpty, sizeOf, textOf } from "./content.js";
import { MOST_KEPT, recall, recallAside, remember, rememberAside } from "./storage.js";

/** @import { Content } from "./content.js" */
/** @typedef {InputEvent | "replaced" | "recalled"} Cause Of a change. An event is one in the textarea. */

export class EditableBox extends Box {
  /** @type {(cause: Cause) => void} */
  onChange = () => {};
  /**
   * The user's own texts that have been replaced. The last comes back first.
   * @type {Content[]}
   */
  #setAside = [];
  /**
   * The text that was last given to the box, which may not be on show yet. It is the user's own unless
   * it is a sample, a test or a file.
   * @type {{ content: Content, isOwn: boolean }}
   */
  #newest = { content: "", isOwn: false };
  /** The list that the tab's storage holds. */
  #stored = this.#setAside;

  /** @param {string} id */
  constructor(id) {
    super(id);
    onClick(`#${id}-discard`, () => this.replace("").then(() => this.area.focus()));
    onClick(`#${id}-restore`, () => this.#restore());
  }

  /** Takes back what the tab held before a reload. */
  recall() {
    const { id } = this.area;
    this.#setAside.push(...recallAside(id));
    this.#take(recall(id), !recall(`${id}:loaded`), "recalled");
  }

  /** @param {InputEvent} event */
  edited(event) {
    this.#take(this.area.value, true, event);
  }

  /**
   * Shows other text, and sets the user's own aside.
   * @param {Content} content
   */
  replace(content, isOwn = false) {
    this.#setAside = [...this.#setAside, ...this.#ownText()];
    return this.#take(content, isOwn, "replaced");
  }

  /** The text that was in the box goes to the back, so that pressing again goes through them all. */
  #restore() {
    const restored = this.#setAside.at(-1);
    if (restored === undefined) return;
    this.#setAside = [...this.#ownText(), ...this.#setAside.slice(0, -1)];
    this.#take(restored, true, "replaced");
    if (this.#setAside.length === 0) this.area.focus({ preventScroll: true });
  }

  /** @returns {Content[]} The user's own text, if the box holds any that is not yet set aside. */
  #ownText() {
    const { content, isOwn } = this.#newest;
    return isOwn && !isEmpty(content) && !this.#setAside.includes(content) ? [content] : [];
  }

  /** @param {Content} content @param {boolean} isOwn @param {Cause} cause */
  async #take(content, isOwn, cause) {
    this.#newest = { content, isOwn };
    try {
      if (!(await this.show(content))) return;
    } catch {
      return setText(this.note, "That could not be read. Choose a text file.");
    }
    this.area.readOnly = this.isPreview;
    $(`#${this.area.id}-discard`).hidden = !this.isPreview;
    $(`#${this.area.id}-restore`).hidden = this.#setAside.length === 0;
    this.onChange(cause);
    await this.#storeText();
    await this.#storeSetAside();
  }

  async #storeText() {
    const { content, area } = this;
    const text = await storable(content);
    if (content !== this.content) return;
    remember(`${area.id}:loaded`, this.#newest.isOwn ? "" : "yes");
    if (!remember(area.id, text ?? "")) this.note.append(" This browser will not keep it through a reload.");
    if (text === null) this.note.append(" It is over 1 MB, so it will not survive a reload.");
  }

  async #storeSetAside() {
    if (this.#setAside === this.#stored) return;
    this.#stored = this.#setAside;
    const texts = await Promise.all(this.#setAside.map(storable));
    const count = rememberAside(
      this.area.id,
      texts.filter((text) => text !== null),
    );
    if (count < texts.length) this.note.append(" Your earlier text can be restored, but not after a reload.");
  }
}

/** The text, or `null` if it is too large to keep. @param {Content} content */
async function storable(content) {
  return sizeOf(content) <= MOST_KEPT ? textOf(content) : null;
}
