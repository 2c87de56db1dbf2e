import { openCore } from '../../core/core.js';
import { SobremesaError } from '../../core/error.js';
import { readSproutsBook } from './books.js';
import { solverMessages } from './messages.js';

/** @import { Core } from '../../core/core.js' */
/** @import { SproutsChoice, SproutsQuery, SproutsSolution } from './types.js' */
/** @import { SproutsSolverOptions, SproutsValue } from './types.js' */

export const solverModule = {
  url: new URL('../../../../build/wasm/sprouts-solve.wasm', import.meta.url),
  messages: solverMessages,
};

export const MEGABYTES = { least: 4, usual: 256, most: 3072 };
export const GOAL = { choose: 0, nimber: 1, prove: 2 };

/** @param {SproutsValue} value */
const isLost = ({ outcome }) => outcome === 'loss';

/** @param {SproutsValue[]} children */
function chooseIndex(children) {
  if (children.some(isLost)) return children.findIndex(isLost);
  const open = children.filter(({ outcome }) => outcome === 'unknown');
  const pool = open.length > 0 ? open : children;
  return children.indexOf(pool.reduce((best, child) => (child.difficulty > best.difficulty ? child : best), pool[0]));
}

/** Solves Sprouts positions. What it learns is kept from call to call. Calls run one after another. */
export class SproutsSolver {
  #core;
  #megabytes;
  #usesBooks;
  /** @type {boolean | undefined} */
  #misere;
  /** @type {Set<number>} */
  #loadedBooks = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * Use `openSproutsSolver`.
   * @param {Core} core
   * @param {number} megabytes
   * @param {boolean} usesBooks
   */
  constructor(core, megabytes, usesBooks) {
    this.#core = core;
    this.#megabytes = megabytes;
    this.#usesBooks = usesBooks;
  }

  /**
   * Who wins, and how. `nimber: true` also finds the nimber, and `move: false` skips naming a winning move.
   * @param {string} position
   * @param {SproutsQuery & { nimber?: boolean, move?: boolean }} [options]
   * @returns {Promise<SproutsSolution>}
   */
  solve(position, options = {}) {
    return this.#withRoots([position], options, async () => {
      if (options.nimber && options.misere) throw new SobremesaError({ code: 'sprouts-misere-nimber' }, solverMessages);
      let nodes = await this.#search(options.nimber ? GOAL.nimber : GOAL.choose, options);
      const [root] = await this.#report();
      /** @type {SproutsSolution} */
      const solution = { position: root.position, outcome: isLost(root) ? 'loss' : 'win', nodes };
      if (root.nimber !== undefined) solution.nimber = root.nimber;
      if (isLost(root) || options.move === false || root.position === '!') return solution;
      await this.#core.call('sprouts_branch');
      nodes += await this.#search(GOAL.choose, options, nodes);
      return { ...solution, move: (await this.#report()).find(isLost)?.position, nodes };
    });
  }

  /**
   * Each distinct position that one move leads to, with what is already known of it. It does not search.
   * @param {string} position
   * @param {SproutsQuery} [options]
   * @returns {Promise<SproutsValue[]>}
   */
  moves(position, options = {}) {
    return this.#withRoots([position], options, async () => {
      await this.#core.call('sprouts_branch');
      return this.#report();
    });
  }

  /**
   * Searches the given children together, until one is proved lost or all are proved won.
   * When `signal` aborts, or memory runs out, it resolves with its best guess.
   * @param {string[]} positions
   * @param {SproutsQuery} [options]
   * @returns {Promise<SproutsChoice>}
   */
  async choose(positions, options = {}) {
    if (positions.length === 0) return { outcome: options.misere ? 'win' : 'loss', index: -1, children: [], nodes: 0 };
    return this.#withRoots(positions, options, async () => {
      let nodes = 0;
      let isComplete = false;
      try {
        nodes = await this.#search(GOAL.choose, {
          ...options,
          onProgress(progress) {
            nodes = progress.nodes;
            options.onProgress?.(progress);
          },
        });
        isComplete = true;
      } catch (error) {
        const isMemory = error instanceof SobremesaError && error.code === 'sprouts-memory';
        if (!isMemory && !(options.signal?.aborted && error === options.signal.reason)) throw error;
      }
      const children = await this.#report();
      const isWon = children.some(isLost);
      // A full table may have forgotten some of the wins by now.
      if (isComplete && !isWon) for (const child of children) child.outcome = 'win';
      const isOpen = children.some(({ outcome }) => outcome === 'unknown');
      return { outcome: isWon ? 'win' : isOpen ? 'unknown' : 'loss', index: chooseIndex(children), children, nodes };
    });
  }

  /**
   * A certificate of the position's outcome, for `verifySproutsProof`.
   * @param {string} position
   * @param {SproutsQuery} [options]
   * @returns {Promise<string>}
   */
  prove(position, options = {}) {
    return this.#withRoots([position], options, async () => {
      await this.#search(GOAL.prove, options);
      return new TextDecoder().decode((await this.#core.call('sprouts_write_proof')).bytes);
    });
  }

  /** Frees the table. Calls still running reject with an AbortError. */
  close() {
    this.#core.close();
  }

  /**
   * Waits its turn, makes the positions the core's roots, loads the books that bear on them and runs the job.
   * @template T
   * @param {string[]} positions
   * @param {SproutsQuery} options
   * @param {() => Promise<T>} job
   */
  #withRoots(positions, { misere = false, spots }, job) {
    const result = this.#queue.then(async () => {
      await this.#usePlay(Boolean(misere));
      await this.#core.call('sprouts_set_roots', positions.map((text) => text.replaceAll('\0', '\ufffd')).join('\0'));
      if (this.#usesBooks) {
        if (spots !== undefined) await this.#loadBook(spots);
        for (const start of positions.length === 1 ? await this.#startsInRoot() : []) await this.#loadBook(start);
      }
      return job();
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {boolean} misere */
  async #usePlay(misere) {
    if (misere === this.#misere) return;
    this.#misere = undefined;
    this.#loadedBooks.clear();
    await this.#core.call('sprouts_open', null, Number(misere), this.#megabytes);
    this.#misere = misere;
  }

  /** The sizes of the lands of the first root that are starting positions. */
  async #startsInRoot() {
    const [{ position }] = await this.#report();
    return position.split('+').flatMap((land) => (/^0\*\d+$/.test(land) ? [Number(land.slice(2))] : []));
  }

  /**
   * A book only saves time, so the search goes on without one that cannot be fetched or does not fit.
   * @param {number} spots
   */
  async #loadBook(spots) {
    if (this.#loadedBooks.has(spots)) return;
    try {
      const text = await readSproutsBook(spots, { misere: this.#misere });
      if (text) await this.#core.call('sprouts_load_book', text);
      this.#loadedBooks.add(spots);
    } catch (error) {
      if (!(error instanceof SobremesaError) || error.code === 'core-stopped') throw error;
    }
  }

  /**
   * @param {number} goal
   * @param {SproutsQuery} options
   * @param {number} [earlier] nodes to add to the progress
   * @returns {Promise<number>} the nodes searched
   */
  async #search(goal, { signal, onProgress }, earlier = 0) {
    await this.#core.call('sprouts_start', null, goal);
    const { nodes } = await this.#core.run('sprouts_step', {
      signal,
      budget: 100,
      onProgress: (reply) => onProgress?.({ nodes: earlier + reply.nodes, stored: reply.stored }),
    });
    return nodes;
  }

  /** @returns {Promise<SproutsValue[]>} */
  async #report() {
    return (await this.#core.call('sprouts_report')).roots;
  }
}

/**
 * Opens a solver with an empty table. Close it to free the memory.
 * @param {SproutsSolverOptions} [options]
 */
export async function openSproutsSolver({ memory = MEGABYTES.usual, book = true, worker } = {}) {
  if (!(memory >= MEGABYTES.least && memory <= MEGABYTES.most)) {
    throw new RangeError(`memory must be from ${MEGABYTES.least} to ${MEGABYTES.most} megabytes`);
  }
  return new SproutsSolver(await openCore(solverModule, { worker }), Math.floor(memory), Boolean(book));
}
