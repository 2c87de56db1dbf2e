/** @import { RunOptions } from '../../api/core/core.js' */
/** @import { SproutsSolver } from '../../api/sprouts/solver/solver.js' */
/** @import { SproutsOutcome, SproutsProgress, SproutsValue } from '../../api/sprouts/solver/types.js' */

/** What is known so far of one position and its moves. It fills in, cheapest facts first, and can be resumed. */
export class Analysis {
  /** @type {SproutsOutcome | 'unknown'} */
  outcome = 'unknown';
  /** @type {number | undefined} */
  nimber;
  /** @type {SproutsValue[] | undefined} */
  moves;

  /**
   * @param {string} position
   * @param {boolean} misere
   */
  constructor(position, misere) {
    this.position = position;
    this.misere = misere;
  }

  /** @param {{ outcome: string, nimber?: number }} value */
  #isSettled({ outcome, nimber }) {
    return outcome !== 'unknown' && (this.misere || nimber !== undefined);
  }

  get isComplete() {
    return this.#isSettled(this) && Boolean(this.moves?.every((move) => this.#isSettled(move)));
  }

  /**
   * Lists the moves and finds the outcome, and a winning move if there is one.
   * @param {SproutsSolver} solver
   * @param {RunOptions<SproutsProgress>} options
   * @param {boolean} maySearch
   */
  async solve(solver, options, maySearch) {
    const query = { ...options, misere: this.misere };
    this.moves ??= await solver.moves(this.position, query);
    if (!maySearch || this.outcome !== 'unknown') return;
    ({ outcome: this.outcome, nimber: this.nimber } = await solver.solve(this.position, query));
    this.moves = await solver.moves(this.position, query);
    if (this.outcome === 'loss') for (const move of this.moves) move.outcome = 'win';
  }

  /**
   * Finds the outcome of every move, then the nimbers.
   * @param {SproutsSolver} solver
   * @param {Required<RunOptions<SproutsProgress>>} options
   */
  async valueMoves(solver, { signal, onProgress }) {
    let earlier = 0;
    /** @type {(value: Pick<SproutsValue, 'position' | 'outcome' | 'nimber'>, nimber: boolean) => Promise<void>} */
    const settle = async (value, nimber) => {
      const count = (/** @type {SproutsProgress} */ { nodes, stored }) =>
        onProgress({ nodes: earlier + nodes, stored });
      const query = { misere: this.misere, nimber, move: false, signal, onProgress: count };
      const solution = await solver.solve(value.position, query);
      Object.assign(value, { outcome: solution.outcome, nimber: solution.nimber });
      count({ nodes: solution.nodes, stored: 0 });
      earlier += solution.nodes;
    };
    const easiestFirst = [...(this.moves ?? [])].sort((a, b) => a.difficulty - b.difficulty);
    for (const move of easiestFirst) if (move.outcome === 'unknown') await settle(move, false);
    for (const value of [this, ...easiestFirst]) if (!this.#isSettled(value)) await settle(value, true);
  }
}
