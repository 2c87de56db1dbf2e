/** @import { Point } from '../../../api/sprouts/game/types.js' */
/** @typedef {{ x: number, y: number }} Pixels */

const BOARD = 1000;
const MAX_ZOOM = 12;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The square of the board that is on screen. It never looks past the board's edge. */
export class Camera {
  /** The width of the picture, in CSS pixels. */
  width = 500;
  #left = 0;
  #top = 0;
  #side = BOARD;

  get zoom() {
    return BOARD / this.#side;
  }

  /** Board units in one CSS pixel. */
  get pixel() {
    return this.#side / this.width;
  }

  get viewBox() {
    return `${this.#left} ${this.#top} ${this.#side} ${this.#side}`;
  }

  /**
   * @param {Pixels} pixels
   * @returns {Point}
   */
  toBoard({ x, y }) {
    return [this.#left + x * this.pixel, this.#top + y * this.pixel];
  }

  /**
   * Magnifies about a point that has just moved by `step`.
   * @param {number} factor
   * @param {Pixels} [centre]
   * @param {Pixels} [step]
   */
  move(factor, centre = { x: this.width / 2, y: this.width / 2 }, step = { x: 0, y: 0 }) {
    const [x, y] = this.toBoard({ x: centre.x - step.x, y: centre.y - step.y });
    this.#side = clamp(this.#side / factor, BOARD / MAX_ZOOM, BOARD);
    this.#place(x - centre.x * this.pixel, y - centre.y * this.pixel);
  }

  /**
   * Pans as little as brings a point well into view.
   * @param {Pixels} point on the board
   */
  reveal({ x, y }) {
    const [near, far] = [this.#side * 0.1, this.#side * 0.9];
    this.#place(clamp(this.#left, x - far, x - near), clamp(this.#top, y - far, y - near));
  }

  showAll() {
    this.move(1 / MAX_ZOOM);
  }

  /**
   * @param {number} left
   * @param {number} top
   */
  #place(left, top) {
    this.#left = clamp(left, 0, BOARD - this.#side);
    this.#top = clamp(top, 0, BOARD - this.#side);
  }
}
