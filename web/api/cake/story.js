/** @import { CakeDivision } from './types.js' */
/**
 * One picture and one sentence of a division. `round` and `step` index the trace; the `step` of an opening is -1.
 * @typedef {{ kind: 'start' | 'opening' | 'step' | 'advantage' | 'end', round: number, step: number }} Moment
 */

/**
 * Every moment of a division, in order.
 * @param {CakeDivision} division
 */
export function momentsOf({ rounds, waiting }) {
  /** @type {Moment[]} */
  const moments = [{ kind: 'start', round: 0, step: -1 }];
  rounds.forEach(({ kind, steps, advantages }, round) => {
    // An advantage is sought on the very cake that the round before disagreed about.
    if (round > 0 && kind !== 'advantage') moments.push({ kind: 'opening', round, step: -1 });
    for (const step of steps.keys()) moments.push({ kind: 'step', round, step });
    const isAsking = waiting && round === rounds.length - 1;
    if (advantages.length > 0 && !isAsking) moments.push({ kind: 'advantage', round, step: steps.length - 1 });
  });
  if (!waiting) moments.push({ kind: 'end', round: rounds.length, step: -1 });
  return moments;
}

/**
 * For each person, those over whom they have an irrevocable advantage by this moment.
 * @param {CakeDivision} division
 * @param {Moment} moment
 */
export function advantagesAt({ rounds, table }, { kind, round }) {
  const past = kind === 'end' ? [] : rounds.slice(0, round + Number(kind === 'advantage'));
  const gained = past.flatMap(({ advantages }) => advantages);
  return table.names.map((_, person) =>
    gained
      .filter((one) => one.person === person)
      .map(({ over }) => over)
      .sort(),
  );
}
