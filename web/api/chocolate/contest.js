import { checkContest } from '../contest/check.js';
import { makePack } from '../contest/pack.js';
import { solveContest } from '../contest/solve.js';
import { chocolateHints, chocolateMistakes, chocolateTraits } from './diagnoses.js';
import { chocolateMessages } from './messages.js';

/** @import { PackChoice } from '../contest/pack.js' */
/** @import { CasePlace, Contest, SolveOptions, WorkOptions } from '../contest/solve.js' */
/** @import { Input } from '../core/encoding.js' */
/** @typedef {{ width: number, height: number, areas: number[] }} Bar */
/** @typedef {{ x: number, y: number, width: number, height: number }} Piece In squares, from the top left corner. */
/**
 * A piece, and how it is broken: a vertical break leaves `at` columns on its left, a horizontal one `at` rows above it.
 * @typedef {Piece & { vertical: boolean, at: number }} Break
 */
/**
 * @typedef {object} Sharing
 * @property {boolean} possible
 * @property {Piece[]} pieces in the friends' order; none for a No
 * @property {Break[]} breaks each after the one that makes its piece
 * @property {boolean} verified whether a checker apart from the search has made the breaks and got these pieces
 * @property {'areas-differ' | 'fits-nowhere' | 'no-break-works'} [reason] for a No
 * @property {number} [misfit] the index of a friend whose portion fits nowhere
 */
/** @typedef {CasePlace & Bar & Sharing} ChocolateCase */

/** @type {Contest<ChocolateCase>} */
export const chocolate = {
  name: 'chocolate',
  url: new URL('../../../build/wasm/chocolate.wasm', import.meta.url),
  checkerUrl: new URL('../../../build/wasm/chocolate-check.wasm', import.meta.url),
  terminator: '0',
  messages: chocolateMessages,
  mistakes: chocolateMistakes,
  traits: chocolateTraits,
  hints: chocolateHints,
  toCase: (reply) => reply,
};

/**
 * Decides every case. Bad input rejects with a SobremesaError whose `partial` has the cases before it.
 * @param {Input} input
 * @param {SolveOptions} [options]
 */
export const solveChocolate = (input, options = {}) => solveContest(chocolate, input, options);

/**
 * Compares a program's output with the judge's, and names the known mistakes that would explain it.
 * @param {Input} input
 * @param {Input} output
 * @param {SolveOptions} [options]
 */
export const checkChocolate = (input, output, options = {}) => checkContest(chocolate, input, output, options);

/**
 * Makes a legal input and its answers. The same options give the same pack everywhere.
 * @param {PackChoice & WorkOptions} [options]
 */
export const makeChocolatePack = (options = {}) => makePack(chocolate, options);
