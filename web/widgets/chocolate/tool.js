import { byColumns } from '../shared/by-columns.js';

/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'chocolate',
  tag: 'sobremesa-chocolate',
  height: byColumns(720, '1210px', '850px'),
  load: () => import('./view.js'),
};
