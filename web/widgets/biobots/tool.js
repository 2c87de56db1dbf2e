import { byColumns } from '../shared/by-columns.js';

/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'biobots',
  tag: 'sobremesa-biobots',
  height: byColumns(720, '1180px', '850px'),
  load: () => import('./view.js'),
};
