// Remakes the books: node scripts/books.js [--misere] [--again] [--with-books] [--memory MB] [--minutes M] SIZES…
// SIZES are such as 12 or 2-26. Each is proved, verified, and written with the index at once. The search starts from
// nothing, or --with-books from those that exist. A size that has a book is skipped, unless --again, which keeps the
// smaller proof. A size that runs out of CPU minutes is left for the next run, which in normal play resumes from the
// nimbers saved in build/books/.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gunzipSync, gzipSync } from 'node:zlib';
import { withCore } from '../web/api/core/core.js';
import { bookIndex } from '../web/api/sprouts/solver/book-index.js';
import { GOAL, solverModule } from '../web/api/sprouts/solver/solver.js';
import { verifySproutsProof } from '../web/api/sprouts/verify/verify.js';

/** @import { Core } from '../web/api/core/core.js' */
/** @import { SproutsBook } from '../web/api/sprouts/solver/types.js' */

const SAVE_EVERY_SECONDS = 60;
const NODES_A_STEP = 20_000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    misere: { type: 'boolean', default: false },
    'with-books': { type: 'boolean', default: false },
    again: { type: 'boolean', default: false },
    memory: { type: 'string', default: '2048' },
    minutes: { type: 'string', default: 'Infinity' },
  },
});
const misere = Boolean(options.misere);

/** @param {string} path from the top of the repository */
const fileAt = (path) => new URL(`../${path}`, import.meta.url);
/** @param {{ spots: number, misere: boolean }} book */
const nameOf = (book) => `${book.misere ? 'misere' : 'normal'}-${book.spots}`;
/** @type {Map<string, SproutsBook>} */
const books = new Map(bookIndex.map((book) => [nameOf(book), book]));
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/**
 * Writes a file whole or not at all.
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
function save(path, contents) {
  mkdirSync(new URL('.', fileAt(path)), { recursive: true });
  writeFileSync(fileAt(`${path}.part`), contents);
  renameSync(fileAt(`${path}.part`), fileAt(path));
}

/** @param {SproutsBook[]} books */
function saveIndex(books) {
  const rows = books
    .toSorted((left, right) => Number(left.misere) - Number(right.misere) || left.spots - right.spots)
    .map((book) => {
      const figures = [
        book.spots,
        book.misere,
        `'${book.outcome}'`,
        book.entries,
        book.bytes,
        book.nodes,
        book.seconds,
      ];
      return `  [${figures.join(', ')}, new URL('../../../../books/${nameOf(book)}.book', import.meta.url)],\n`;
    });
  const path = 'web/api/sprouts/solver/book-index.js';
  save(path, readFileSync(fileAt(path), 'utf8').replace(/(const rows = \[)[^;]*\];/, `$1\n${rows.join('')}];`));
}

/**
 * Sorted entries compress to about half the size.
 * @param {string} certificate
 */
function sortEntries(certificate) {
  const [header, claim, ...entries] = certificate.trimEnd().split('\n');
  const end = entries.pop();
  return `${[header, claim, ...(misere ? entries : entries.sort()), end].join('\n')}\n`;
}

/**
 * @param {Core} core
 * @param {number} spots
 */
async function prove(core, spots) {
  const name = nameOf({ spots, misere });
  const path = `build/books/${name}.json`;
  const saved = existsSync(fileAt(path)) ? JSON.parse(readFileSync(fileAt(path), 'utf8')) : { nodes: 0, seconds: 0 };
  const started = cpuSeconds();
  await core.call('sprouts_open', null, Number(misere), Number(options.memory));
  for (const book of options['with-books'] ? books.values() : []) {
    if (book.misere !== misere || book.spots === spots) continue;
    await core.call('sprouts_load_book', gunzipSync(readFileSync(fileAt(`books/${nameOf(book)}.book`))));
  }
  if (saved.nimbers) await core.call('sprouts_load_book', saved.nimbers);
  await core.call('sprouts_set_roots', `0*${spots}`);
  await core.call('sprouts_start', null, GOAL.prove);
  for (let savedAt = 0; ;) {
    const step = await core.call('sprouts_step', null, NODES_A_STEP);
    const elapsed = cpuSeconds() - started;
    const cost = { nodes: saved.nodes + step.nodes, seconds: Number((saved.seconds + elapsed).toPrecision(2)) };
    const progress = `${name}: ${cost.nodes} positions in ${cost.seconds} s`;
    if (process.stderr.isTTY) process.stderr.write(`${progress}\x1b[K\r`);
    if (step.done) {
      rmSync(fileAt(path), { force: true });
      return { ...cost, text: sortEntries(Buffer.from((await core.call('sprouts_write_proof')).bytes).toString()) };
    }
    const isOutOfTime = elapsed > 60 * Number(options.minutes);
    if (!isOutOfTime && elapsed < savedAt + SAVE_EVERY_SECONDS) continue;
    savedAt = elapsed;
    const { bytes } = await core.call(misere ? 'sprouts_write_losses' : 'sprouts_write_nimbers');
    save(path, JSON.stringify({ ...cost, nimbers: Buffer.from(bytes).toString() }));
    console.error(`${progress}, not finished`);
    if (isOutOfTime) return undefined;
  }
}

const sizes = positionals.flatMap((range) => {
  const [first, last = first] = range.split('-').map(Number);
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
});
if (sizes.length === 0) {
  console.error('Usage: npm run books -- [--misere] [--again] [--with-books] [--memory MB] [--minutes M] SIZES…');
  process.exitCode = 2;
}

for (const spots of sizes) {
  const name = nameOf({ spots, misere });
  const earlier = existsSync(fileAt(`books/${name}.book`)) ? books.get(name) : undefined;
  if (earlier && !options.again) continue;
  const found = await withCore(solverModule, { worker: false }, (core) => prove(core, spots));
  if (!found) continue;
  const { text, nodes, seconds } = found;
  const result = await verifySproutsProof(text);
  if (!result.valid) throw result.error;
  const { entries } = result;
  const { outcome } = result.claims[0];
  console.error(`${name}: ${outcome}, ${entries} entries, ${nodes} positions in ${seconds} s, verified`);
  if (earlier && earlier.entries < entries) continue;
  const packed = gzipSync(text, { level: 9 });
  save(`books/${name}.book`, packed);
  books.set(name, { spots, misere, outcome, entries, bytes: packed.length, nodes, seconds });
  saveIndex([...books.values()]);
}
