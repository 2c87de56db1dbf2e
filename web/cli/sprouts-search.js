// What `sprouts solve` and `sprouts prove` share.
import { catalog, say } from '../api/core/language.js';
import { MEGABYTES, openSproutsSolver } from '../api/sprouts/solver/solver.js';
import { integerOption, language, showProgress } from './io.js';

/** @import { SproutsQuery } from '../api/sprouts/solver/types.js' */

const words = catalog({
  progress: ['{position}: {#nodes} positions searched', '{position}: {#nodes} posiciones examinadas'],
});

export const searchOptions = /** @type {const} */ ({
  misere: { type: 'boolean' },
  'no-book': { type: 'boolean' },
  memory: { type: 'string' },
});

/** @param {Record<string, any>} options */
export const openSolver = (options) =>
  openSproutsSolver({
    book: !options['no-book'],
    memory: integerOption('--memory', options.memory, MEGABYTES.least, MEGABYTES.most),
  });

/**
 * @param {string} position
 * @param {Record<string, any>} options
 * @returns {SproutsQuery}
 */
export const queryFor = (position, options) => ({
  misere: options.misere,
  onProgress({ nodes }) {
    if (process.stderr.isTTY) showProgress(say(words.progress, language, { position, nodes }));
  },
});
