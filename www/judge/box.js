// A textarea that shows text of any size, and can be moved to any line of it.

import { $, grouped, setText } from "../dom.js";
import { JobRunner } from "../worker/job-runner.js";
import { present } from "./content.js";

/** @import { Content } from "./content.js" */

export class Box {
  /**
   * The whole text, of which the textarea may show only a part.
   * @type {Content}
   */
  content = "";
  /** The number of the first line that the textarea shows. */
  #firstLine = 1;
  #version = 0;
  #runner = new JobRunner("excerpt");

  /** @param {string} id The textarea's. The ids of the box's other parts start with it. */
  constructor(id) {
    this.area = $(`#${id}`, HTMLTextAreaElement);
    this.note = $(`#${id}-note`);
  }

  get isPreview() {
    return typeof this.content !== "string";
  }

  /**
   * Shows text, and says whether it was still the newest by then.
   * @param {Content} content
   */
  async show(content) {
    const version = ++this.#version;
    const { kept, shown } = await present(content);
    if (version !== this.#version) return false;
    this.content = kept;
    this.#runner.cancel();
    this.unmark();
    this.#fill(shown, 1);
    return true;
  }

  /**
   * Scrolls to a line and marks it, and selects it or one character of it.
   * @param {number} line
   * @param {number} [column]
   */
  async goTo(line, column) {
    const { area } = this;
    let lines = area.value.split("\n");
    if (this.isPreview && lines[line - this.#firstLine] === undefined) {
      const { text, firstLine } = await this.#runner.run(this.content, line);
      this.#fill(text, firstLine);
      lines = area.value.split("\n");
    }
    const row = line - this.#firstLine;
    const start = lines.slice(0, row).reduce((offset, text) => offset + text.length + 1, 0);
    if (column) area.setSelectionRange(start + column - 1, start + column);
    else area.setSelectionRange(start, start + (lines[row]?.length ?? 0));
    area.style.setProperty("--marked-row", String(row));
    area.scrollTop = (area.scrollHeight * (row + 0.5)) / lines.length - area.clientHeight / 2;
  }

  unmark() {
    this.area.style.removeProperty("--marked-row");
  }

  /** Where the cursor is in the whole text, from 1. */
  cursor() {
    const before = this.area.value.slice(0, this.area.selectionStart).split("\n");
    return { line: this.#firstLine + before.length - 1, column: before[before.length - 1].length + 1 };
  }

  /** @param {string} text @param {number} firstLine */
  #fill(text, firstLine) {
    this.#firstLine = firstLine;
    // Setting the same value again would move the cursor and forget what can be undone.
    if (this.area.value !== text) {
      this.area.value = text;
      this.area.setSelectionRange(0, 0);
    }
    if (typeof this.content === "string") return setText(this.note, "");
    const size = `${(this.content.size / 1e6).toFixed(2)} MB`;
    setText(
      this.note,
      `${this.area.labels[0].textContent} is a preview of ${size}, from line ${grouped(firstLine)}. ${this.note.dataset.advice}`,
    );
  }
}
