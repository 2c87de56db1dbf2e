import { illustrateBiobots } from '../../api/biobots/illustration.js';
import { ContestFigure } from '../contest/figure.js';

export default class RoomFigure extends ContestFigure {
  static illustrate = illustrateBiobots;
  static loadTouch = () => import('./touch.js');
}
