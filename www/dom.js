// Small helpers for the DOM. Text only ever goes in as text.

/** The elements that are typed in. */
export const FIELDS = "textarea, select, input:not([type=range], [type=file])";

/**
 * The element that the page is known to hold.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_type] What kind of element that is, for the type checker.
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function $(selector, _type, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** Text in a fixed-width font. It may scroll, so the keyboard must be able to reach it. @param {string} text */
export function block(text) {
  return Object.assign(element("pre", "", text), { tabIndex: 0 });
}

/** @param {string} text @param {() => void} action */
export function button(text, action, className = "") {
  return Object.assign(element("button", className, text), { type: "button", onclick: action });
}

/**
 * Leaves children with the same text alone, so that they are not read out again or taken from under a click.
 * @param {Element} node
 * @param {HTMLElement[]} children
 */
export function setChildren(node, children) {
  if (node.textContent !== children.map((child) => child.textContent).join(""))
    node.replaceChildren(...children);
}

/**
 * Leaves the same text alone, which a screen reader would otherwise read out again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Turns a button off or on. Unlike `disabled`, this lets it keep the focus.
 * @param {string} selector
 * @param {boolean} isOff
 */
export function setOff(selector, isOff) {
  $(selector).ariaDisabled = isOff ? "true" : null;
}

/**
 * @param {string} selector
 * @param {() => void} action Not run while the button is off.
 */
export function onClick(selector, action) {
  const button = $(selector);
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || action());
}

/**
 * Says something for a moment.
 * @param {HTMLElement} status
 * @param {...(string | Node)} words
 */
export function flash(status, ...words) {
  const said = element("span", "", ...words);
  status.replaceChildren(said);
  setTimeout(() => said.remove(), 2000 + 80 * said.textContent.length);
}

/** @param {number} count */
export function grouped(count) {
  return count.toLocaleString("en");
}

/**
 * Wraps a drawing function so that it only runs when its argument is a new one.
 * @template T
 * @param {(value: T) => void} draw
 * @returns {(value: T) => void}
 */
export function whenChanged(draw) {
  /** @type {T | undefined} */
  let drawn;
  return (value) => {
    if (value === drawn) return;
    drawn = value;
    draw(value);
  };
}

/** The wasm's messages are written to follow a colon. @param {string} message */
export function asSentence(message) {
  return message && `${message[0].toUpperCase()}${message.slice(1)}.`;
}
