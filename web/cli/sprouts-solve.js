import { decodeText } from '../api/core/encoding.js';
import { SobremesaError } from '../api/core/error.js';
import { catalog } from '../api/core/language.js';
import { solverMessages } from '../api/sprouts/solver/messages.js';
import { print, readInput } from './io.js';
import { openSolver, queryFor, searchOptions } from './sprouts-search.js';

/** @import { Command } from './commands.js' */

const words = catalog({
  summary: [
    'Says whether the player to move wins each position, such as 0*12.',
    'Dice si quien mueve gana cada posición, como 0*12.',
  ],
  help: [
    'With no POSITION it reads one a line, up to any tab, and skips blank lines and # comments. --nimber prints the nimber instead, and --move adds a winning move. --no-book leaves out the shipped proofs. --memory is in megabytes, 256 by default.',
    'Sin POSITION lee una por línea, hasta el primer tabulador, y salta las líneas en blanco y los comentarios con #. --nimber escribe el nimber en su lugar, y --move añade una jugada ganadora. --no-book prescinde de las demostraciones incluidas. --memory va en megabytes, 256 por defecto.',
  ],
});

/**
 * The positions of a list, as people keep them: with comments, further columns, or a spreadsheet's quotes.
 * @param {string} text
 */
function positionsIn(text) {
  return text.split(/\r\n?|\n/).flatMap((whole, index) => {
    const [, before, position] = /^([\s"]*)([^\t#"]*)/.exec(whole) ?? [];
    return position.trim() ? [{ position: position.trim(), line: index + 1, indent: before.length }] : [];
  });
}

/** @type {Command} */
export default {
  usage: '[--misere] [--nimber] [--move] [--no-book] [--memory MB] [POSITION…]',
  summary: words.summary,
  help: words.help,
  options: { ...searchOptions, nimber: { type: 'boolean' }, move: { type: 'boolean' } },
  async run(given, options) {
    const { nimber, move = false } = options;
    const requests =
      given.length > 0
        ? given.map((position, index) => ({ position, line: index + 1, indent: 0 }))
        : positionsIn(decodeText(await readInput()));
    const solver = await openSolver(options);
    for (const { position, line, indent } of requests) {
      const solution = await solver.solve(position, { ...queryFor(position, options), nimber, move }).catch((error) => {
        if (!(error instanceof SobremesaError) || !error.line) throw error;
        const { code, column = 1, length, values } = error;
        throw new SobremesaError({ code, line, column: column + indent, length, values }, solverMessages);
      });
      const fields = [position, nimber ? solution.nimber : solution.outcome, ...(solution.move ? [solution.move] : [])];
      print(`${fields.join('\t')}\n`);
    }
  },
};
