import { CakeDivider } from '../../api/cake/divider.js';
import { offersPart } from './settings.js';

/** @import { CakeProgress, CakeTable } from '../../api/cake/types.js' */
/** @import { RunOptions } from '../../api/core/core.js' */
/** @import { Settings } from './settings.js' */

/** One divider for the life of a widget, so that painting a taste does not start a new one for each stroke. */
export class Solver {
  #divider = new CakeDivider();

  open() {
    return this.#divider.read('1\n1');
  }

  close() {
    this.#divider.close();
  }

  /**
   * @param {Settings} settings
   * @param {Required<RunOptions<CakeProgress>>} run
   * @param {(table: CakeTable) => void} onRead the table comes at once, even if its division is slow or impossible
   */
  async divide(settings, run, onRead) {
    const { procedure, ties, tolerance } = settings;
    const reading = await this.#divider.read(settings.input, { procedure, signal: run.signal });
    if (!reading.table) throw reading.error;
    onRead(reading.table);
    const part = (offersPart(settings, reading.table.names.length) && settings.part) || undefined;
    return this.#divider.divide(reading, {
      ...run,
      procedure: part ? 'selfridge-conway' : procedure,
      ties,
      tolerance,
      part,
    });
  }
}
