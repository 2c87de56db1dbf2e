// What is known of the starting positions, and who knows it.
import { listSproutsBooks } from '../../api/sprouts/solver/books.js';

/**
 * @typedef {object} Start
 * @property {number} spots
 * @property {boolean} misere
 * @property {boolean} firstWins
 * @property {'proved' | 'published' | 'conjectured'} standing
 * @property {string} source of the published results for this kind of play
 * @property {number} entries in our proof, if there is one
 */

export const PERIOD = 6;

/**
 * Every published outcome follows the conjectured pattern, so the pattern and a list of sizes state them all.
 * @type {Record<string, { rows: number, source: string, isPublished(n: number): boolean, pattern(n: number): boolean }>}
 */
const LITERATURE = {
  normal: {
    rows: 9,
    source: 'Lemoine & Viennot, GLOP',
    isPublished: (n) => n <= 44 || [46, 47, 53].includes(n),
    pattern: (n) => [3, 4, 5].includes(n % PERIOD),
  },
  misere: {
    rows: 4,
    source: 'OEIS A164950',
    isPublished: (n) => n <= 20,
    pattern: (n) => n === 1 || (n > 4 && [0, 4, 5].includes(n % PERIOD)),
  },
};

const books = listSproutsBooks();

/**
 * @param {number} spots
 * @param {boolean} misere
 * @returns {Start}
 */
export function describeStart(spots, misere) {
  const { source, isPublished, pattern } = LITERATURE[misere ? 'misere' : 'normal'];
  const book = books.find((entry) => entry.spots === spots && entry.misere === misere);
  const firstWins = book ? book.outcome === 'win' : pattern(spots);
  const standing = book ? 'proved' : isPublished(spots) ? 'published' : 'conjectured';
  return { spots, misere, firstWins, standing, source, entries: book?.entries ?? 0 };
}

/** @param {boolean} misere */
export const listStarts = (misere) =>
  Array.from({ length: LITERATURE[misere ? 'misere' : 'normal'].rows * PERIOD }, (_, i) =>
    describeStart(i + 1, misere),
  );
