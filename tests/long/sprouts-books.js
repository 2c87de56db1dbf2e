// Verifies every book, and that the index tells the truth about it. `-- sprouts-books 20000` leaves out longer ones.
import assert from 'node:assert/strict';
import { listSproutsBooks, verifySproutsProof } from '../../web/api/index.js';
import { bookFor, readBookFile } from '../../web/api/sprouts/solver/books.js';
import { cpuMs } from '../support/project.js';

const mostEntries = Number(process.argv[2] ?? Infinity);
const starts = listSproutsBooks().filter(({ entries }) => entries <= mostEntries);

for (const book of new Set(starts.map(({ spots, misere }) => bookFor(spots, misere)))) {
  let result;
  const time = await cpuMs(async () => (result = await verifySproutsProof(await readBookFile(book))));
  if (!result.valid) throw result.error;
  const own = starts.filter(({ spots, misere }) => bookFor(spots, misere) === book);
  const proved = result.claims.map(({ position, outcome }) => `${position.replace(/^0$/, '0*1')} ${outcome}`);
  assert.deepEqual(
    [proved.sort(), result.misere, result.entries],
    [own.map(({ spots, outcome }) => `0*${spots} ${outcome}`).sort(), book.misere, book.entries],
  );
  console.log(
    `${book.name}: ${own.map(({ spots }) => spots).join(' ')}; ${book.entries} entries, ${(time / 1000).toFixed(1)} s`,
  );
}
