// What the player and the analysis share in putting a game's position to the solver.

/** @import { GameState } from '../game/types.js' */
/** @import { SproutsSolver } from '../solver/solver.js' */
/** @import { SproutsQuery } from '../solver/types.js' */
/** @import { Winner } from './types.js' */

/** A long list of moves is made only when a shorter one has no proof in it. */
export const MOVES_LISTED = [600, 5000, 1e5];

/**
 * The kind of play, and the book that bears on a game.
 * @param {GameState} state
 * @returns {SproutsQuery}
 */
export const queryFor = ({ misere, spots, start }) => ({
  misere,
  spots: start ? Number(/^0\*(\d+)$/.exec(start)?.[1]) || undefined : spots,
});

/**
 * @param {string} outcome for the player to move
 * @param {number} turn
 */
export const winnerOf = (outcome, turn) =>
  /** @type {Winner} */ (outcome === 'unknown' ? 0 : outcome === 'win' ? turn : 3 - turn);

/**
 * Waits for the query's book, which `recall` does not.
 * @param {SproutsSolver} solver
 * @param {SproutsQuery} query
 */
export const openBook = (solver, query) => solver.moves('!', query);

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
