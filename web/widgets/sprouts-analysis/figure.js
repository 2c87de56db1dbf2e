import SproutsFigure from '../sprouts/figure.js';

/** A position alone. With `touch` the solver's findings follow the reader's moves. */
export default class AnalysisFigure extends SproutsFigure {
  touchDefaults = { analysis: true };
}
