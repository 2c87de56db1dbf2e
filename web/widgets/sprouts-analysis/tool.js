import { byColumns } from '../shared/by-columns.js';

/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'analysis',
  tag: 'sobremesa-sprouts-analysis',
  height: byColumns(520, 'clamp(1600px, 2060px - 95cqw, 1790px)', byColumns(780, '1240px', '880px')),
  load: () => import('./view.js'),
  loadFigure: () => import('./figure.js'),
  figureRatio: () => 1,
};
