import { SobremesaError } from '../core/error.js';

/** @import { Core } from '../core/core.js' */
/** @import { CakeDivision, CakeInterval, CakeMarket, CakeOptions, CakeProcedure, CakeRound, CakeTable } from './types.js' */
/**
 * What a core finds, whichever way it divides.
 * @typedef {object} Outcome
 * @property {[owner: number, end: string, place: number][]} pieces from left to right
 * @property {CakeDivision['envy']} envy
 * @property {number[][]} envied
 * @property {boolean} covers
 * @property {boolean} [priced] the check's verdict on the prices
 * @property {boolean} [waiting]
 * @property {CakeRound[]} [rounds]
 * @property {CakeMarket} [market]
 * @property {CakeMarket['reason']} [abandoned] alone, if `auto` leaves the table to the market
 */

/** @type {readonly CakeProcedure[]} But for the last, in the order of `CakeProcedure` in core/cake/classic/division.h. */
export const cakeProcedures = [
  'auto',
  'cut-and-choose',
  'selfridge-conway',
  'partial',
  'repeated',
  'brams-taylor',
  'nash',
];
const TIES = ['equalize', 'trim'];
const MISTAKES = ['cutter-picks-first', 'third-cuts-trimmings'];
const NOBODY = -1;
const FOLLOW_ADVICE = -1;

/** @type {(name: string, found: string, choices: readonly string[]) => number} */
export function indexOfChoice(name, found, choices) {
  if (choices.includes(found)) return choices.indexOf(found);
  throw new SobremesaError({ code: 'unknown-choice', values: { name, found, choices: choices.join(', ') } });
}

/**
 * Refuses options that are wrong whatever the table is.
 * @param {CakeOptions} options
 */
export function checkOptions({ procedure = 'auto', ties = 'equalize', part, mistake }) {
  indexOfChoice('procedure', procedure, cakeProcedures);
  indexOfChoice('ties', ties, TIES);
  if (part && (procedure !== 'selfridge-conway' || ![0, 1, 2].includes(part.person))) {
    throw new SobremesaError({ code: 'bad-part' });
  }
  if (mistake && indexOfChoice('mistake', mistake, MISTAKES) >= 0 && procedure !== 'selfridge-conway') {
    throw new SobremesaError({ code: 'bad-mistake' });
  }
}

/**
 * Gives the table that the core has just read other weights.
 * @type {(core: Core, table: CakeTable, weights: (number | string)[]) => Promise<CakeTable>}
 */
export async function weigh(core, table, weights) {
  if (!Array.isArray(weights) || weights.length !== table.names.length) {
    const values = { count: Array.isArray(weights) ? weights.length : 1, people: table.names.length };
    throw new SobremesaError({ code: 'wrong-weights', values });
  }
  const exact = [];
  for (const [person, weight] of weights.entries())
    exact.push((await core.call('cake_weight', String(weight), person)).weight);
  return { ...table, weights: exact };
}

/** @type {(core: Core, options: CakeOptions) => Promise<Outcome>} */
const finish = (core, { signal, onProgress }) => core.run('cake_step', { signal, onProgress, budget: 1000 });

/** @type {(core: Core, options: CakeOptions) => Promise<Outcome>} */
export async function playRounds(core, options) {
  const { procedure = 'auto', tolerance = '1e-6', ties = 'equalize', mistake = '', part } = options;
  await core.call('cake_tolerance', String(tolerance));
  for (const move of part?.moves ?? []) await core.call('cake_move', null, move ?? FOLLOW_ADVICE);
  const choices = [cakeProcedures.indexOf(procedure), TIES.indexOf(ties), MISTAKES.indexOf(mistake) + 1];
  await core.call('cake_divide', null, ...choices, part?.person ?? NOBODY);
  return finish(core, options);
}

/** @type {(core: Core, table: CakeTable, options: CakeOptions) => Promise<Outcome>} */
export async function openMarket(core, table, options) {
  await core.call('cake_open_market');
  const outcome = await finish(core, options);
  const sales = /** @type {any} */ (outcome.market);
  const purchases = table.names.map(() => /** @type {any[]} */ ([]));
  for (const { person, ...purchase } of sales.purchases) purchases[person].push(purchase);
  return { ...outcome, market: { ...sales, purchases } };
}

/** @type {(core: Core, table: CakeTable, options: CakeOptions) => Promise<Outcome>} */
export async function judgeGiven(core, { names }, options) {
  const { cuts = [], owners = [] } = options.given ?? {};
  if (owners.length !== cuts.length + 1 || owners.some((owner) => owner !== null && !names[owner])) {
    throw new SobremesaError({ code: 'bad-owners', values: { count: cuts.length + 1, most: names.length - 1 } });
  }
  for (const [at, owner] of owners.entries()) await core.call('cake_piece', String(cuts[at - 1]), owner ?? NOBODY);
  await core.call('cake_judge');
  return finish(core, options);
}

/**
 * The trace of a division that has no steps of its own: everyone takes their share of the whole cake.
 * @type {(kind: 'market' | 'given', table: CakeTable, pieces: CakeDivision['pieces'], envy: Outcome['envy']) => CakeRound}
 */
function singleRound(kind, { names, widths }, pieces, envy) {
  const steps = names.map((_, person) => ({
    action: /** @type {const} */ ('pick'),
    person,
    reason: kind === 'market' ? 'bought' : kind,
    worth: envy[person][person].value,
    pieces: pieces.flatMap(({ owner, from, to }) =>
      owner === person ? [/** @type {[number, number]} */ ([from, to])] : [],
    ),
  }));
  return {
    kind,
    people: [...names.keys()],
    rest: widths.map((_, slice) => [slice, 0, 1]),
    steps: steps.filter((step) => step.pieces.length > 0),
    left: envy.map((row) => row[names.length].value),
    advantages: [],
  };
}

/** @type {(outcome: Outcome, table: CakeTable, notes: CakeDivision['notes'], options: CakeOptions) => CakeDivision} */
export function toDivision(outcome, table, notes, { procedure = 'auto', given, mistake }) {
  const { envy, envied, covers, priced = true, waiting = false, rounds, market } = outcome;
  const shares = table.names.map((name) => ({ name, intervals: /** @type {CakeInterval[]} */ ([]) }));
  /** @type {CakeInterval[]} */
  const leftover = [];
  const pieces = outcome.pieces.map(([owner, end, place], index, ends) => {
    const [, start, from] = ends[index - 1] ?? [NOBODY, '0', 0];
    (shares[owner]?.intervals ?? leftover).push([start, end]);
    return { owner: owner === NOBODY ? null : owner, from, to: place };
  });
  return {
    procedure: given ? 'given' : procedure,
    table,
    shares,
    leftover,
    pieces,
    envy,
    envied,
    verified: covers && priced && envied.flat().length === 0,
    waiting,
    rounds: rounds ?? [singleRound(market ? 'market' : 'given', table, pieces, envy)],
    notes,
    ...(market && { market }),
    ...(mistake && { mistake }),
  };
}
