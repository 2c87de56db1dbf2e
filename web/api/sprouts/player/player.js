import { seesTheEnd } from './levels.js';
import { hardestChild, isGivingUp } from './traps.js';
import { openSproutsSolver } from '../solver/solver.js';

/** @import { GameState, ListedMove, SproutsGame } from '../game/types.js' */
/** @import { Level } from './levels.js' */
/** @import { SproutsSolverOptions } from '../solver/types.js' */
/** @import { SproutsSolver } from '../solver/solver.js' */

/** @typedef {0 | 1 | 2} Winner The player who wins with best play, or 0 if that was not proved. */
/**
 * @typedef {object} Thinking
 * @property {number} [seconds] the time limit for one position; 3 by default, and it may be Infinity
 * @property {AbortSignal} [signal] cancels the call, which then rejects with the signal's reason
 */
/**
 * @typedef {object} Choice
 * @property {ListedMove} move for `game.play`
 * @property {'won' | 'lost' | 'guess' | 'chance'} basis `won`: the move is proved to win. `lost`: every move is proved
 *   to lose, and this one sets a hard problem. `guess`: time ran out. `chance`: the level does not look this far.
 * @property {Winner} winner
 */
/**
 * @typedef {object} Review
 * @property {Winner[]} winners at the start, and after each move
 * @property {number[]} mistakes the moves, counted from 1, that are proved to have thrown away a win
 * @property {number} losingMove the mistake from which its maker never recovered, or 0 if none was proved
 */

const USUAL_SECONDS = 3;
/** The share of the time limit for finding a trap, which should not keep the opponent waiting. */
const TRAP_TIME = 1 / 8;
/** A review that has run out of time on one position gives each earlier one only this share of the limit. */
const GLANCE = 1 / 20;
/** Moves are listed on the caller's thread, so a very long list is made only when a proof depends on it. */
const MOVES_LISTED = { usual: 600, all: 1e5 };

/**
 * Aborts with the given signal, or after some time.
 * @param {number} seconds
 * @param {AbortSignal | undefined} signal
 */
function deadline(seconds, signal) {
  if (!(seconds >= 0)) throw new RangeError('seconds must be a number, and not negative');
  const timer = seconds < 2e6 ? [AbortSignal.timeout(Math.ceil(seconds * 1000))] : [];
  return AbortSignal.any(signal ? [signal, ...timer] : timer);
}

/**
 * Gives whole numbers below a bound, the same ones for the same seed.
 * @param {number} seed
 */
function dice(seed) {
  return (bound = 2 ** 31) => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 1) % bound;
  };
}

/**
 * @template T
 * @param {T[]} items
 * @param {(bound: number) => number} roll
 */
function shuffle(items, roll) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = roll(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** @param {number} player */
const rivalOf = (player) => /** @type {1 | 2} */ (3 - player);

/**
 * Every game of Brussels Sprouts has the same length, which alone decides it.
 * @param {GameState} state
 */
const brusselsWinner = ({ longest, misere }) => ((longest % 2 === 1) !== misere ? 1 : 2);

/**
 * Any move, of those that draw neatly.
 * @param {SproutsGame} game
 * @param {(bound?: number) => number} roll
 */
function anyMove(game, roll) {
  const { from, to } = game.randomMove(roll()) ?? {};
  const { moves } = game.moves({ from, to, limit: 200 });
  return moves[roll(moves.length)];
}

/** The computer's side of a game. It never changes the game, which must stay as it is until a call has settled. */
export class SproutsPlayer {
  #solver;

  /**
   * Use `openSproutsPlayer`.
   * @param {SproutsSolver} solver
   */
  constructor(solver) {
    this.#solver = solver;
  }

  /**
   * A move for the player whose turn it is, or undefined when the game is over. At the level `perfect`, which is the
   * default, it is also the best hint. The same `seed` gives the same luck.
   * @param {SproutsGame} game
   * @param {Thinking & { level?: Level, seed?: number }} [options]
   * @returns {Promise<Choice | undefined>}
   */
  async choose(game, { level = 'perfect', seconds = USUAL_SECONDS, seed = Math.random() * 2 ** 31, signal } = {}) {
    signal?.throwIfAborted();
    const state = game.state();
    const { over, brussels, turn, misere, spots } = state;
    const looks = seesTheEnd(level, state);
    const roll = dice(seed);
    const inTime = deadline(seconds, signal);
    if (over) return undefined;
    if (brussels) {
      const winner = brusselsWinner(state);
      return { move: anyMove(game, roll), basis: winner === turn ? 'won' : 'lost', winner };
    }
    if (!looks) return { move: anyMove(game, roll), basis: 'chance', winner: 0 };

    // A win that is already proved is never left to a guess, even if finding the move again overruns the limit.
    const isOwedWin = await this.#isKnownWin(game);
    signal?.throwIfAborted();
    const query = { misere, spots, signal: isOwedWin ? signal : inTime };

    /** @type {(limit: number) => Promise<Choice>} */
    const search = async (limit) => {
      const { moves, complete } = game.moves({ limit });
      const positions = shuffle(moves, roll).map(({ position }) => position);
      const hasMore = !complete && limit < MOVES_LISTED.all;
      if (hasMore && isOwedWin) return search(MOVES_LISTED.all);
      const { outcome, index, children } = await this.#solver.choose(positions, query);
      signal?.throwIfAborted();
      if (outcome === 'win') return { move: moves[index], basis: 'won', winner: turn };
      if (outcome === 'loss' && hasMore) return search(MOVES_LISTED.all);
      if (outcome === 'unknown' || !complete) return { move: moves[index], basis: 'guess', winner: 0 };
      const trap = await hardestChild(this.#solver, children, {
        misere,
        signal: deadline(seconds * TRAP_TIME, inTime),
      });
      signal?.throwIfAborted();
      return { move: moves[trap], basis: 'lost', winner: rivalOf(turn) };
    };
    return search(MOVES_LISTED.usual);
  }

  /**
   * Who wins the position on the board with best play.
   * @param {SproutsGame} game
   * @param {Thinking} [options]
   * @returns {Promise<Winner>}
   */
  async winner(game, options = {}) {
    options.signal?.throwIfAborted();
    const state = game.state();
    return this.#winnerAt(state, state.played, state.position, options);
  }

  /**
   * Solves the position after every move of the history, with those that can be redone.
   * The game is read at once, so it may change meanwhile.
   * @param {SproutsGame} game
   * @param {Thinking & { onProgress?: (progress: { done: number, total: number }) => void }} [options]
   * @returns {Promise<Review>}
   */
  async review(game, { seconds = USUAL_SECONDS, signal, onProgress } = {}) {
    signal?.throwIfAborted();
    const state = game.state();
    const positions = Array.from({ length: state.total + 1 }, (_, played) => game.positionAt(played));
    /** @type {Winner[]} */
    const winners = [];
    // Backwards, because each ending that is solved helps with the position before it.
    for (const [played, position] of [...positions.entries()].reverse()) {
      const allowed = winners.includes(0) ? seconds * GLANCE : seconds;
      winners.unshift(await this.#winnerAt(state, played, position, { seconds: allowed, signal }));
      onProgress?.({ done: winners.length, total: positions.length });
    }
    const mistakes = [...winners.keys()].filter((move) => move > 0 && winners[move - 1] * winners[move] === 2);
    const last = mistakes.at(-1) ?? 0;
    return { winners, mistakes, losingMove: winners.slice(last).includes(0) ? 0 : last };
  }

  /** Frees the solver. */
  close() {
    this.#solver.close();
  }

  /**
   * @param {GameState} state
   * @param {number} played
   * @param {string} position
   * @param {Thinking} thinking
   * @returns {Promise<Winner>}
   */
  async #winnerAt(state, played, position, { seconds = USUAL_SECONDS, signal }) {
    if (state.brussels) return brusselsWinner(state);
    const query = { misere: state.misere, spots: state.spots, move: false, signal: deadline(seconds, signal) };
    const mover = played % 2 === 0 ? 1 : 2;
    try {
      return (await this.#solver.solve(position, query)).outcome === 'win' ? mover : rivalOf(mover);
    } catch (error) {
      if (signal?.aborted || !isGivingUp(error, query)) throw error;
      return 0;
    }
  }

  /**
   * Whether the solver already knows, without searching, that the player to move wins.
   * @param {SproutsGame} game
   */
  async #isKnownWin(game) {
    const { position, played, misere, spots } = game.state();
    const positions = played > 0 ? [position, game.positionAt(played - 1)] : [position];
    const [now, before] = (await this.#solver.choose(positions, { misere, spots, signal: AbortSignal.abort() }))
      .children;
    return now.outcome === 'win' || before?.outcome === 'loss';
  }
}

/**
 * Opens a computer player, which thinks in a worker where there is one. Close it to free the memory.
 * @param {SproutsSolverOptions} [options]
 */
export async function openSproutsPlayer(options) {
  return new SproutsPlayer(await openSproutsSolver(options));
}
