/** @type {import('../shared/view-loading.js').Tool} */
export default {
  name: 'cake',
  tag: 'sobremesa-cake',
  height: 'clamp(1260px, 1660px - 75cqw, 1440px)',
  load: () => import('./view.js'),
};
