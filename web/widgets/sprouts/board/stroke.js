/** @import { Point, Spot, SproutsGame, StrokeCheck } from '../../../api/sprouts/game/types.js' */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A curve while it is being drawn, and what the rules say of it so far. */
export class Stroke {
  /** @type {Point[]} */
  points;
  /** @type {StrokeCheck} */
  check;
  /** How many points came before the stroke went wrong. */
  legalCount = 1;
  #game;
  #reach;

  /**
   * @param {SproutsGame} game
   * @param {Spot} spot where it starts
   * @param {number} reach how near to a spot counts as on it
   * @param {Point} press where the pointer went down, which tells one arm of a cross from another
   */
  constructor(game, spot, reach, press) {
    this.#game = game;
    this.#reach = reach;
    const isOnArm = game.state().brussels && game.checkStroke([press], reach).from === spot.id;
    this.points = [isOnArm ? press : [spot.x, spot.y]];
    this.check = game.checkStroke(this.points, reach);
  }

  /** Whether it has never left its spot. */
  get isStub() {
    return this.points.every((point) => distance(point, this.points[0]) <= this.#reach * 1.25);
  }

  /** @param {Point} point */
  extend(point) {
    const legal = this.points.slice(0, this.legalCount);
    if (distance(point, this.points[this.points.length - 1]) < this.#reach / 12) return;
    // A thumb that grazes a curve and comes back is forgiven: the stroke goes on from its last good point.
    if (legal.length === this.points.length || distance(point, legal[legal.length - 1]) < 2 * this.#reach) {
      const check = this.#game.checkStroke([...legal, point], this.#reach);
      if (check.status !== 'illegal' || this.check.status !== 'illegal') this.check = check;
      if (check.status !== 'illegal') {
        this.points = legal;
        this.legalCount++;
      }
    }
    this.points.push(point);
  }

  /** Plays it if the rules allow, and says whether they did. */
  play() {
    if (this.check.status === 'illegal') return false;
    this.check = this.#game.playStroke(this.points, this.#reach);
    return this.check.status === 'ready';
  }
}
