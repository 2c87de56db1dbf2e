import { untilAborted } from '../core/abort.js';
import { openCore } from '../core/core.js';
import { decodeText } from '../core/encoding.js';
import { SobremesaError } from '../core/error.js';
import { checkOptions, judgeGiven, openMarket, playRounds, toDivision, weigh } from './divide.js';
import { readInto, worded } from './reading.js';
import { cellsToText, sheetToText } from './sheet.js';

/** @import { Core } from '../core/core.js' */
/** @import { Input } from '../core/encoding.js' */
/** @import { CakeCuts, CakeDivision, CakeOptions, CakeReading, CakeSheet, RealCake } from './types.js' */
/** @typedef {keyof typeof modules} ModuleName */

/** The first two each hold the reader, so that most pages fetch only one. */
const modules = {
  classic: new URL('../../../build/wasm/cake.wasm', import.meta.url),
  market: new URL('../../../build/wasm/cake-market.wasm', import.meta.url),
  cuts: new URL('../../../build/wasm/cake-cuts.wasm', import.meta.url),
};

/** @type {(options: CakeOptions) => ModuleName} */
const moduleFor = ({ procedure, given }) => (procedure === 'nash' || given ? 'market' : 'classic');

/** Reads and divides tables, one after another, on cores that it opens when they are first needed and then keeps. */
export class CakeDivider {
  /** @type {Partial<Record<ModuleName, Core>>} */
  #cores = {};
  /** @type {Promise<unknown>} A job takes several calls, which must not mix with those of the next. */
  #idle = Promise.resolve();
  /** @type {{ core: Core, reading: CakeReading } | undefined} A table that a core holds and has not yet divided. */
  #fresh;
  #closing = new AbortController();
  #worker;

  /** @param {{ worker?: boolean }} [options] */
  constructor({ worker } = {}) {
    this.#worker = worker;
  }

  /** Bytes of wasm memory. It never shrinks, so it is also the peak. */
  get memory() {
    return Object.values(this.#cores).reduce((sum, core) => sum + core.memory, 0);
  }

  /** Frees the cores, and ends any job in hand with an AbortError. A later call opens them again. */
  close() {
    this.#closing.abort();
    this.#closing = new AbortController();
    for (const core of Object.values(this.#cores)) core.close();
    this.#cores = {};
  }

  /**
   * @param {ModuleName} name
   * @param {AbortSignal} [signal]
   */
  async #open(name, signal) {
    const closing = this.#closing.signal;
    const core =
      this.#cores[name] ?? (await openCore({ url: modules[name], messages: {} }, { worker: this.#worker, signal }));
    if (closing.aborted) core.close();
    closing.throwIfAborted();
    return (this.#cores[name] = core);
  }

  /**
   * @template T
   * @param {AbortSignal | undefined} signal
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  #inTurn(signal, job) {
    const closing = this.#closing.signal;
    const done = this.#idle
      .then(() => {
        closing.throwIfAborted();
        signal?.throwIfAborted();
        return job();
      })
      .catch(async (error) => {
        if (!(error instanceof SobremesaError)) throw error;
        if (error.code !== 'core-stopped') throw Object.assign(await worded(error), error);
        for (const core of Object.values(this.#cores)) core.close();
        this.#cores = {};
        throw error;
      });
    this.#idle = done.catch(() => {});
    return untilAborted(done, signal);
  }

  /**
   * Reads a table, and says how. A fault in it is the reading's `error`.
   * @param {Input} input
   * @param {CakeOptions} [options] of the division that will follow, so that only its wasm is fetched
   * @returns {Promise<CakeReading>}
   */
  read(input, options = {}) {
    return this.#inTurn(options.signal, async () => {
      const isOpen = !options.procedure && !options.given && this.#cores.market;
      const core = isOpen || (await this.#open(moduleFor(options), options.signal));
      this.#fresh = undefined;
      this.#fresh = { core, reading: await readInto(core, decodeText(input), options.layout) };
      return this.#fresh.reading;
    });
  }

  /**
   * A text that reads back as the sheet. It has a line of roles only if they would not be guessed beyond doubt.
   * @param {CakeSheet} sheet
   * @returns {Promise<string>}
   */
  async write(sheet) {
    const guess = await this.read(cellsToText(sheet));
    const isSure = guess.notes.every((note) => !note.alternative);
    return isSure && sheetToText(guess.sheet) === sheetToText(sheet) ? guess.text : sheetToText(sheet);
  }

  /**
   * Gives a core that holds the table.
   * @param {ModuleName} name
   * @param {Input | CakeReading} input
   * @param {CakeOptions} options
   */
  async #load(name, input, { signal, layout, weights }) {
    const core = await this.#open(name, signal);
    const known = /** @type {CakeReading} */ (input)?.sheet ? /** @type {CakeReading} */ (input) : undefined;
    const isFresh = known && !layout && this.#fresh?.core === core && this.#fresh.reading === known;
    this.#fresh = undefined;
    const text = known?.text ?? decodeText(/** @type {Input} */ (input));
    const { table, notes, error } = isFresh ? known : await readInto(core, text, layout ?? known?.layout);
    if (!table) throw error;
    return { core, notes, table: weights ? await weigh(core, table, weights) : table };
  }

  /**
   * @param {Input | CakeReading} input
   * @param {CakeOptions} [options]
   * @returns {Promise<CakeDivision>}
   */
  divide(input, options = {}) {
    return this.#inTurn(options.signal, async () => {
      checkOptions(options);
      let reason;
      if (moduleFor(options) === 'classic') {
        const { core, table, notes } = await this.#load('classic', input, options);
        const outcome = await playRounds(core, options);
        reason = outcome.abandoned;
        if (!reason) return toDivision(outcome, table, notes, options);
      }
      const { core, table, notes } = await this.#load('market', input, options);
      const outcome = await (options.given ? judgeGiven : openMarket)(core, table, options);
      if (reason && outcome.market) outcome.market.reason = reason;
      return toDivision(outcome, table, notes, options);
    });
  }

  /**
   * Where to cut a real cake, rounded to what a hand can do, and the envy that the rounding causes.
   * @param {CakeDivision} division
   * @param {RealCake & { signal?: AbortSignal }} [real]
   * @returns {Promise<CakeCuts>}
   */
  cuts(division, { signal, ...real } = {}) {
    return this.#inTurn(signal, async () => {
      const [core, { roundCuts }] = await Promise.all([this.#open('cuts', signal), import('./cuts.js')]);
      return roundCuts(core, division, real, signal);
    });
  }
}

/**
 * @template T
 * @param {{ worker?: boolean }} options
 * @param {(divider: CakeDivider) => Promise<T>} job
 */
function withDivider(options, job) {
  const divider = new CakeDivider(options);
  return job(divider).finally(() => divider.close());
}

/**
 * Reads a table without dividing it: its cells, the role of each row and column, and any doubts. A fault in the table
 * is the reading's `error`.
 * @param {Input} input
 * @param {Pick<CakeOptions, 'layout' | 'signal' | 'worker'>} [options]
 * @returns {Promise<CakeReading>}
 */
export const readCake = (input, options = {}) => withDivider(options, (divider) => divider.read(input, options));

/**
 * Divides a cake without envy, in exact arithmetic. Bad input rejects with a `SobremesaError`.
 * @example
 * const { shares } = await divideCake('Ana, 3, 1\nBruno, 1, 1');
 * @param {Input | CakeReading} input a table with one row per person: a name, then what each slice is worth to them
 * @param {CakeOptions} [options]
 * @returns {Promise<CakeDivision>}
 */
export const divideCake = (input, options = {}) => withDivider(options, (divider) => divider.divide(input, options));

/**
 * Where to cut a real cake, rounded to what a hand can do, and the envy that the rounding causes.
 * @param {CakeDivision} division
 * @param {RealCake & Pick<CakeOptions, 'signal' | 'worker'>} [real]
 * @returns {Promise<CakeCuts>}
 */
export const cakeCuts = (division, real = {}) => withDivider(real, (divider) => divider.cuts(division, real));
