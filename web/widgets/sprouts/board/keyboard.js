/** @import { Board } from './board.js' */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Digits typed this close together make one number. */
const TYPING_MS = 700;
const NUDGE = 25;
export const ZOOM_STEP = 1.5;

/**
 * The board's keys, which move a cursor over the spots. The board then emits `choose {spot, isSpace}`, `escape`,
 * `cycle {by}` for an arrow while there is a preview, and `nudge {spot, at}` for an arrow with Shift.
 */
export class Keyboard {
  /** The spot under the cursor. */
  cursor = 1;
  #typed = { digits: '', at: -Infinity };
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** The spots that can be chosen now, or all of them when none can. */
  get #candidates() {
    const { wanted, picture } = this.#board;
    return wanted.length ? wanted : picture.spots.map(({ id }) => id);
  }

  /** Moves the cursor off a spot that is of no more use. */
  settle() {
    const candidates = this.#candidates;
    if (!candidates.includes(this.cursor)) this.cursor = candidates[0] ?? 1;
  }

  /**
   * Says whether the key meant anything. Those that do not are left to the page.
   * @param {KeyboardEvent} event
   */
  press({ key, ctrlKey, metaKey, altKey, shiftKey, timeStamp }) {
    const { marks, picture } = this.#board;
    if (altKey || ctrlKey || metaKey || picture.spots.length === 0) return false;
    // Left and right step through the game, until a move has been begun.
    if (ARROWS[key]?.[0] && !shiftKey && !marks.isChoosing) return false;
    if (key in ARROWS) this.#arrow(ARROWS[key], shiftKey);
    else if (/^\d$/.test(key)) this.#type(key, timeStamp);
    else if (key === 'Enter' || key === ' ') this.#choose(key === ' ');
    else if (key === 'Escape' && marks.isChoosing) this.#board.emit('escape');
    else if (/^[-+=]$/.test(key)) this.#board.zoom(key === '-' ? 1 / ZOOM_STEP : ZOOM_STEP);
    else return false;
    this.#board.reveal(picture.spots[this.cursor - 1]);
    return true;
  }

  /**
   * @param {[number, number]} direction
   * @param {boolean} movesSpot
   */
  #arrow([right, down], movesSpot) {
    const board = this.#board;
    if (movesSpot) {
      const { x, y } = board.picture.spots[this.cursor - 1];
      return board.emit('nudge', { spot: this.cursor, at: [x + right * NUDGE, y + down * NUDGE] });
    }
    if (board.marks.preview) return board.emit('cycle', { by: right + down });
    const forward = [...this.#candidates].sort((a, b) => (a - b) * (right + down));
    this.cursor = forward.find((spot) => (spot - this.cursor) * (right + down) > 0) ?? forward[0];
  }

  /**
   * @param {string} digit
   * @param {number} at
   */
  #type(digit, at) {
    const exists = (/** @type {string} */ digits) => this.#board.picture.spots[Number(digits) - 1];
    const longer = at - this.#typed.at < TYPING_MS ? this.#typed.digits + digit : digit;
    this.#typed = { digits: exists(longer) ? longer : digit, at };
    this.cursor = exists(this.#typed.digits)?.id ?? this.cursor;
  }

  /** @param {boolean} isSpace */
  #choose(isSpace) {
    this.#typed.digits = '';
    this.#board.emit('choose', { spot: this.cursor, isSpace });
  }
}
