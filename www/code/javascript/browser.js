// A web page that takes whatever is done to it and holds nothing, for code that also draws its board.

/** Loops that empty an element, or walk up from one, end on these. */
const ABSENT = /^(then|(first|last)(Element)?Child|(next|previous)(Element)?Sibling|parent(Node|Element))$/;

export class Browser {
  /** Whether the code has reached for the page. */
  wasUsed = false;

  globals() {
    /** @type {Record<string | symbol, unknown>} */
    const own = {
      length: 0,
      hasChildNodes: () => false,
      [Symbol.toPrimitive]: () => "",
      [Symbol.iterator]: () => [].values(),
    };
    /** Its target can be called and constructed, and has no fixed properties. @type {Function} */
    const anything = new Proxy(Object.bind(null), {
      get: (_, key) => {
        this.wasUsed = true;
        return Object.hasOwn(own, key) ? own[key] : ABSENT.test(String(key)) ? undefined : anything;
      },
      set: () => true,
      apply: () => anything,
      construct: () => anything,
    });
    const names = ["document", "window", "localStorage", "alert", "Image", "Audio", "getComputedStyle"];
    return Object.fromEntries(names.map((name) => [name, anything]));
  }
}
