import { figureRatio } from '../contest/ratio.js';
import { byColumns } from '../shared/by-columns.js';

/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'biobots',
  tag: 'sobremesa-biobots',
  height: byColumns(720, '1090px', '760px'),
  load: () => import('./view.js'),
  loadFigure: () => import('./figure.js'),
  figureRatio(attributes, input) {
    const [rows, columns] = input.trim().split(/\s+/, 2).map(Number);
    return figureRatio(attributes, columns / rows);
  },
};
