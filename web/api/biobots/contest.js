import { biobotsMessages } from './messages.js';

/** @import { CasePlace, Contest } from '../contest/solve.js' */
/** @typedef {CasePlace & { rows: number, columns: number, wallCount: number, stuck: bigint }} BiobotsCase */

/** @type {Contest<BiobotsCase>} */
export const biobots = {
  name: 'biobots',
  url: new URL('../../../build/wasm/biobots.wasm', import.meta.url),
  checkerUrl: new URL('../../../build/wasm/biobots-check.wasm', import.meta.url),
  terminator: '0 0 0',
  messages: biobotsMessages,
  toCase: (reply) => ({ ...reply, stuck: BigInt(reply.stuck) }),
};
