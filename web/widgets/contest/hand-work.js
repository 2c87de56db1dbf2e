/** @param {string} text */
const numbersOf = (text) => text.match(/\d+/g)?.join(' ') ?? '';

/** The breaks that the reader has made in cases that are not in the picture now. A case is known by its numbers. */
export class HandWork {
  /** @type {Map<string, unknown[]>} */
  #breaks;

  /** @param {unknown} saved what `toJSON` gave, which may come from a link */
  constructor(saved) {
    this.#breaks = new Map(Object.entries(saved ?? {}).filter(([, breaks]) => Array.isArray(breaks)));
  }

  /** @type {(text: string, breaks: unknown) => void} */
  put(text, breaks) {
    if (Array.isArray(breaks) && breaks.length) this.#breaks.set(numbersOf(text), breaks);
  }

  /** @param {string} text */
  take(text) {
    const key = this.#breaks.size ? numbersOf(text) : '';
    const breaks = this.#breaks.get(key);
    this.#breaks.delete(key);
    return breaks;
  }

  /**
   * Of the cases that have breaks, those that an input no longer has.
   * @type {(input: string, pictured?: string) => string[]}
   */
  missingFrom(input, pictured) {
    const keys = [...this.#breaks.keys(), ...(pictured ? [numbersOf(pictured)] : [])];
    const numbers = keys.length ? ` ${numbersOf(input)} ` : '';
    return keys.filter((key) => !numbers.includes(` ${key} `));
  }

  toJSON() {
    return this.#breaks.size ? Object.fromEntries(this.#breaks) : undefined;
  }
}
