import { figureRatio } from '../contest/ratio.js';
import { byColumns } from '../shared/by-columns.js';

/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'chocolate',
  tag: 'sobremesa-chocolate',
  height: byColumns(720, 'clamp(1090px, 1480px - 140cqw, 1160px)', '690px'),
  load: () => import('./view.js'),
  loadFigure: () => import('./figure.js'),
  figureRatio(attributes, input) {
    const [, width, height] = input.trim().split(/\s+/, 3).map(Number);
    return figureRatio(attributes, attributes.show === 'tree' ? 1 : width / height);
  },
};
