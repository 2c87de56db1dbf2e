import { checkContest } from '../contest/check.js';
import { makePack } from '../contest/pack.js';
import { biobotsHints, biobotsMistakes, biobotsTraits } from './diagnoses.js';
import { biobotsMessages } from './messages.js';

/** @import { PackChoice } from '../contest/pack.js' */
/** @import { CasePlace, Contest, SolveOptions, WorkOptions } from '../contest/solve.js' */
/** @import { Input } from '../core/encoding.js' */
/** @typedef {CasePlace & { rows: number, columns: number, wallCount: number, stuck: bigint }} BiobotsCase */

/** @type {Contest<BiobotsCase>} */
export const biobots = {
  name: 'biobots',
  url: new URL('../../../build/wasm/biobots.wasm', import.meta.url),
  checkerUrl: new URL('../../../build/wasm/biobots-check.wasm', import.meta.url),
  terminator: '0 0 0',
  messages: biobotsMessages,
  mistakes: biobotsMistakes,
  traits: biobotsTraits,
  hints: biobotsHints,
  toCase: (reply) => ({ ...reply, stuck: BigInt(reply.stuck) }),
};

/**
 * Compares a program's output with the judge's, and names the known mistakes that would explain it.
 * @param {Input} input
 * @param {Input} output
 * @param {SolveOptions} [options]
 */
export const checkBiobots = (input, output, options = {}) => checkContest(biobots, input, output, options);

/**
 * Makes a legal input and its answers. The same options give the same pack everywhere.
 * @param {PackChoice & WorkOptions} [options]
 */
export const makeBiobotsPack = (options = {}) => makePack(biobots, options);
