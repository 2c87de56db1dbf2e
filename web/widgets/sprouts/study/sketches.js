/** @import { ListedMove, Preview } from '../../../api/sprouts/game/types.js' */
/** @import { Match } from '../match.js' */

const SLICE_MS = 12;

/** The curves of moves that could be played. Routing many would stall the page, so they come a few at a time. */
export class Sketches {
  /** @type {Map<string, Preview | undefined>} */
  #curves = new Map();
  /** @type {ListedMove[]} */
  #waiting = [];
  #timer = 0;
  #match;

  /** @param {Match} match */
  constructor(match) {
    this.#match = match;
  }

  clear() {
    clearTimeout(this.#timer);
    [this.#waiting, this.#timer] = [[], 0];
    this.#curves.clear();
  }

  /**
   * A move's curve, once it has been routed. The view renders again by then.
   * @param {ListedMove} move
   */
  curveOf(move) {
    const key = keyOf(move);
    if (!this.#curves.has(key)) {
      this.#curves.set(key, undefined);
      this.#waiting.push(move);
    }
    if (this.#waiting.length > 0) this.#timer ||= window.setTimeout(() => this.#route());
    return this.#curves.get(key);
  }

  #route() {
    const { game, view, input } = this.#match;
    this.#timer = 0;
    if (input.easing.isMoving || view.signal.aborted) return;
    for (const until = performance.now() + SLICE_MS; this.#waiting.length > 0 && performance.now() < until;) {
      const move = /** @type {ListedMove} */ (this.#waiting.shift());
      this.#curves.set(keyOf(move), game.preview(move));
    }
    view.requestUpdate();
  }
}

/** @param {ListedMove} move */
export const keyOf = ({ from, to, corners, left }) => String([from, to, corners, left]);
