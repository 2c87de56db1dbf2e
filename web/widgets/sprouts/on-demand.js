import { html, nothing } from 'lit';
import { SobremesaError } from '../../api/core/error.js';
import { sharedWords } from '../shared/words.js';

/** @import { Part } from '../shared/part.js' */

/**
 * Something that a part downloads only when it is first shown.
 * @template T
 */
export class OnDemand {
  /** @type {T | undefined} */
  value;
  #part;
  #load;
  #isAsked = false;
  #hasFailed = false;

  /**
   * @param {Part} part
   * @param {() => Promise<T>} load
   */
  constructor(part, load) {
    this.#part = part;
    this.#load = load;
  }

  async #fetch() {
    [this.#isAsked, this.#hasFailed] = [true, false];
    try {
      this.value = await this.#load();
    } catch {
      this.#hasFailed = true;
    }
    this.#part.requestUpdate();
  }

  /** @param {(value: T) => unknown} show */
  render(show) {
    if (this.value) return show(this.value);
    if (!this.#isAsked) this.#fetch();
    if (!this.#hasFailed) return nothing;
    return html`<p class="error" role="alert">
      ${this.#part.describe(new SobremesaError({ code: 'notLoaded' }, sharedWords))}
      <button @click=${() => this.#fetch()}>${this.#part.t(sharedWords.retry)}</button>
    </p>`;
  }
}
