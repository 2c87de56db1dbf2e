// What the player and the analysis share in putting a game's position to the solver.

/** @import { GameState } from '../game/types.js' */
/** @import { SproutsSolver } from '../solver/solver.js' */
/** @import { SproutsQuery } from '../solver/types.js' */
/** @import { Winner } from './types.js' */

/**
 * The kind of play, and the book that bears on a game.
 * @param {GameState} state
 * @returns {SproutsQuery}
 */
export const queryFor = ({ misere, spots }) => ({ misere, spots });

/**
 * @param {string} outcome for the player to move
 * @param {number} turn
 */
export const winnerOf = (outcome, turn) =>
  /** @type {Winner} */ (outcome === 'unknown' ? 0 : outcome === 'win' ? turn : 3 - turn);

/**
 * Every game of Brussels Sprouts has the same length, which alone decides it.
 * @param {GameState} state
 */
export const brusselsWinner = ({ longest, misere }) => ((longest % 2 === 1) !== misere ? 1 : 2);

/**
 * What the solver knows of some positions without searching.
 * @param {SproutsSolver} solver
 * @param {string[]} positions
 * @param {SproutsQuery} query
 */
export const recall = (solver, positions, query) => solver.choose(positions, { ...query, signal: AbortSignal.abort() });

/**
 * Whether a search threw only because it ran out of time or room.
 * @param {unknown} error
 * @param {SproutsQuery} query
 */
export function isGivingUp(error, { signal }) {
  const { code = '' } = /** @type {{ code?: string }} */ (error);
  return (signal?.aborted && error === signal.reason) || /^sprouts-(memory|too-many-moves)$/.test(code);
}
