// Positions from random games that have few winning moves among many.
import { dice } from '../../web/api/sprouts/player/luck.js';

/** @import { SproutsSolver } from '../../web/api/sprouts/solver/solver.js' */

/**
 * A digit is a spot's curve ends, and a letter is half of a one-life spot.
 * @param {string} position
 */
export function livesOf(position) {
  const symbols = position.replace(/0\*(\d+)/g, (_, count) => '0'.repeat(count)).match(/\w/g) ?? [];
  return symbols.reduce((total, symbol) => total + (/\d/.test(symbol) ? 3 - Number(symbol) : 1 / 2), 0);
}

/**
 * The position after each move of random games, without end.
 * @param {SproutsSolver} solver
 * @param {{ misere: boolean, spots: number[], seed: number }} options the games start from any of these sizes
 */
export async function* randomPositions(solver, { misere, spots, seed }) {
  const roll = dice(seed);
  for (;;) {
    let moves = await solver.moves(`0*${spots[roll(spots.length)]}`, { misere });
    while (moves.length > 0) {
      const { position } = moves[roll(moves.length)];
      moves = await solver.moves(position, { misere });
      yield { position, moveCount: moves.length };
    }
  }
}

/**
 * What makes a puzzle the puzzle that it is. Two are alike if they share any of these: the position, what a winning move
 * leaves, the land in which it is made, or how many moves and winning replies each move leaves.
 * @param {SproutsSolver} solver
 * @param {string} position
 * @param {boolean} misere
 */
export async function traitsOf(solver, position, misere) {
  const play = misere ? 'misere' : 'normal';
  const query = { misere, move: false };
  const isLost = async (/** @type {{ position: string }} */ child) =>
    (await solver.solve(child.position, query)).outcome === 'loss';
  const traits = [position];
  const outline = [];
  for (const child of await solver.moves(position, query)) {
    const replies = await solver.moves(child.position, query);
    let refutations = 0;
    for (const reply of replies) refutations += Number(await isLost(reply));
    outline.push(`${refutations}/${replies.length}`);
    if (!(await isLost(child))) continue;
    const untouched = child.position.split('+');
    const movedIn = position.split('+').filter((land) => !untouched.includes(land));
    traits.push(`${play} to ${child.position}`, `${play} in ${movedIn}`);
  }
  return [...traits, `${play} ${outline.sort()}`];
}
