import { readAsset } from '../../core/assets.js';
import { transformBytes } from '../../core/compression.js';
import { SobremesaError } from '../../core/error.js';
import { bookIndex } from './book-index.js';
import { solverMessages } from './messages.js';

/** @import { SproutsBook } from './types.js' */

/**
 * The starting positions whose proofs are shipped.
 * @returns {SproutsBook[]}
 */
export const listSproutsBooks = () =>
  bookIndex.map(({ spots, misere, outcome, entries, bytes, nodes, seconds }) => ({
    spots,
    misere,
    outcome,
    entries,
    bytes,
    nodes,
    seconds,
  }));

/**
 * Fetches the certificate for a starting position, or gives undefined if none is shipped.
 * @param {number} spots
 * @param {{ misere?: boolean }} [options]
 * @returns {Promise<string | undefined>}
 */
export async function readSproutsBook(spots, { misere = false } = {}) {
  const book = bookIndex.find((entry) => entry.spots === spots && entry.misere === misere);
  if (!book) return undefined;
  const text = await transformBytes(await readAsset(book.url), new DecompressionStream('gzip')).catch(() => {
    throw new SobremesaError({ code: 'sprouts-bad-book' }, solverMessages);
  });
  return new TextDecoder().decode(text);
}
