// Divides random tables whose slices are worth 1 to 100 each, from text to checked answer.
import { divideCake } from '../../web/api/index.js';
import { countIntervals, randomTable, tableText } from '../support/cake.js';
import { openDivider } from '../support/cake-divider.js';
import { cpuMs } from '../support/project.js';

const TARGETS = {
  4: { intervals: 14 },
  5: { intervals: 30 },
  6: { intervals: 60, ms: 16 },
  8: { intervals: 215, ms: 500 },
};
const MOST_MEGABYTES = 64;

const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];

async function measure(people, slices, tables, options) {
  const runs = [];
  for (let seed = 0; seed < tables; seed++) {
    const text = tableText(randomTable(seed, 'plain', people, slices));
    let division;
    const ms = await cpuMs(async () => (division = await divideCake(text, options)));
    if (!division.verified) throw new Error(`Not envy-free:\n${text}`);
    runs.push({ ms, intervals: countIntervals(division), rounds: division.rounds.length, text });
  }
  // Memory is that of the run with the most intervals.
  const divide = await openDivider();
  await divide(runs.toSorted((left, right) => right.intervals - left.intervals)[0].text, options);
  const middle = (name) => median(runs.map((run) => run[name]));
  return {
    ms: Number(middle('ms').toFixed(1)),
    intervals: middle('intervals'),
    rounds: middle('rounds'),
    MB: Math.ceil(divide.divider.memory / 2 ** 20),
  };
}

// The engine compiles wasm a second time, and better, once it has run for a while.
await measure(6, 50, 20);

const results = {};
for (const people of [4, 5, 6, 7, 8]) {
  const result = await measure(people, 50, people <= 6 ? 101 : 21);
  const limits = Object.entries({ ...TARGETS[people], MB: MOST_MEGABYTES });
  const missed = limits.filter(([name, most]) => result[name] > most).map(([name]) => name);
  results[`auto, ${people} people`] = { ...result, targets: missed.length > 0 ? `MISSED: ${missed}` : 'met' };
  if (missed.length > 0) process.exitCode = 1;
}
results['auto, 8 people, 1,000 slices'] = await measure(8, 1000, 5);
for (const procedure of ['repeated', 'brams-taylor']) {
  for (const people of [6, 8]) results[`${procedure}, ${people} people`] = await measure(people, 50, 5, { procedure });
}
console.log('Medians of CPU time, intervals and rounds, on 50 slices unless stated');
console.table(results);
