import { existsSync } from 'node:fs';
import { decodeText } from '../api/core/encoding.js';
import { SobremesaError } from '../api/core/error.js';
import { sproutsSvg } from '../api/sprouts/game/svg.js';
import { openSproutsGame, RELAX_STEPS_BETWEEN_MOVES } from '../api/sprouts/game/game.js';
import { integerOption, print, readInput } from './io.js';

/** @import { SproutsGame } from '../api/sprouts/game/types.js' */

/**
 * The words of an unquoted record are joined again; a lone word may also name a file.
 * @param {string[]} words
 */
async function recordFrom(words) {
  const isFile = words.length === 0 || (words.length === 1 && (words[0] === '-' || existsSync(words[0])));
  return isFile ? decodeText(await readInput(words[0])) : words.join(' ');
}

/**
 * @param {SproutsGame} game
 * @param {{ json?: boolean, 'no-numbers'?: boolean }} options
 */
function printGame(game, options) {
  const picture = game.picture();
  const { over, position, ending } = game.state();
  const record = game.record();
  if (!options.json) return print(sproutsSvg(picture, { title: record, ending, numbers: !options['no-numbers'] }));
  const spots = picture.spots.map(({ id, x, y }) => ({ id, x, y }));
  const curves = picture.curves.map(({ from, to, points }) => ({ from, to, points }));
  const arms = picture.arms.length ? picture.arms : undefined;
  print(`${JSON.stringify({ spots, curves, arms, over, position, record })}\n`);
}

/** @type {import('./commands.js').Command} */
export default {
  usage: 'RECORD [--play-out SEED] [--json] [--no-numbers]',
  summary: ['Draw a game of Sprouts as SVG', 'Dibuja una partida de Brotes en SVG'],
  help: [
    'RECORD is a game in tournament notation, such as "3+ 1(4)2 3(5)3", or a file that holds one.\n--play-out adds random legal moves until the game ends. --json prints coordinates instead.',
    'RECORD es una partida en notación de torneo, como "3+ 1(4)2 3(5)3", o un archivo que la contiene.\n--play-out añade jugadas al azar hasta que termina. --json da las coordenadas.',
  ],
  options: { 'play-out': { type: 'string' }, json: { type: 'boolean' }, 'no-numbers': { type: 'boolean' } },
  async run(words, options) {
    const seed = integerOption('--play-out', options['play-out'], 0, Number.MAX_SAFE_INTEGER);
    const game = await openSproutsGame();
    try {
      await game.readRecord(await recordFrom(words));
    } catch (error) {
      if (error instanceof SobremesaError && error.values.move) {
        game.relax(Infinity);
        printGame(game, options);
      }
      throw error;
    }
    for (let move; seed !== undefined && (move = game.randomMove(seed));) {
      game.play(move);
      game.relax(RELAX_STEPS_BETWEEN_MOVES);
    }
    game.relax(Infinity);
    printGame(game, options);
  },
};
