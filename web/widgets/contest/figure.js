import { FigureView } from '../shared/figure-view.js';

/** The picture alone of either problem. */
export class ContestFigure extends FigureView {
  /**
   * A state of the whole tool has a `figure` too, and is told from a figure's own by its input.
   * @param {import('../shared/view.js').Opening} opening
   */
  open({ state, ...opening }) {
    return super.open({ ...opening, state: state && 'input' in state ? { v: 1, figure: { of: state } } : state });
  }
}
