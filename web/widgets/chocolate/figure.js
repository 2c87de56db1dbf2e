import { illustrateChocolate } from '../../api/chocolate/illustration.js';
import { ContestFigure } from '../contest/figure.js';

export default class BarFigure extends ContestFigure {
  static illustrate = illustrateChocolate;
  static loadTouch = () => import('./touch.js');
}
