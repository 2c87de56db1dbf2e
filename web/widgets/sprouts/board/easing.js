/** @import { SproutsGame } from '../../../api/sprouts/game/types.js' */
/**
 * @typedef {object} EasingHooks
 * @property {() => boolean} isPaused the drawing must hold still, as under a finger
 * @property {() => boolean} isUnseen the reader wants no animation
 * @property {(hasMoved: boolean) => void} onFrame
 * @property {() => void} onSettled
 */

/** With reduced motion the layout is worked out unseen, this long in each frame. */
const UNSEEN_SLICE_MS = 10;
/** Enough to cross the board. A spot that curves hold back never arrives. */
const LAST_PULLS = 8;

/** Eases the drawing after a move, and pulls a dragged spot along, one animation frame at a time. */
export class Easing {
  /**
   * The spot being dragged, and where to.
   * @type {{ spot: number, x: number, y: number } | undefined}
   */
  pull;
  #game;
  #hooks;
  #isSettled = true;
  #frame = 0;

  /**
   * @param {SproutsGame} game
   * @param {EasingHooks} hooks
   */
  constructor(game, hooks) {
    this.#game = game;
    this.#hooks = hooks;
  }

  get isMoving() {
    return this.#frame !== 0;
  }

  /** The drawing has changed, and may need room. */
  unsettle() {
    this.#isSettled = false;
    this.resume();
  }

  resume() {
    if (!this.#isSettled || this.pull) this.#frame ||= requestAnimationFrame(() => this.#step());
  }

  /** Leaves the drawing as it is until the next move. */
  rest() {
    this.#isSettled = true;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** A quick hand lets go before the spot has caught up, so it goes the rest of the way at once. */
  finishPull() {
    if (!this.pull) return;
    const { spot, x, y } = this.pull;
    for (let pulls = 0; pulls < LAST_PULLS; pulls++) if (this.#game.drag(spot, x, y)) break;
    this.pull = undefined;
    this.rest();
    this.#hooks.onFrame(true);
    this.#hooks.onSettled();
  }

  #step() {
    const { isPaused, isUnseen, onFrame, onSettled } = this.#hooks;
    this.#frame = 0;
    if (this.pull) {
      if (!this.#game.drag(this.pull.spot, this.pull.x, this.pull.y)) this.resume();
      return onFrame(true);
    }
    if (isPaused()) return onFrame(false);

    const until = performance.now() + (isUnseen() ? UNSEEN_SLICE_MS : 0);
    do this.#isSettled = this.#game.relax();
    while (!this.#isSettled && performance.now() < until);

    this.resume();
    if (this.#isSettled || !isUnseen()) onFrame(true);
    if (this.#isSettled) onSettled();
  }
}
