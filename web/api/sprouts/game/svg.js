import { toSvg } from '../../scene/svg.js';
import { sproutsScene } from '../scene/scene.js';

/**
 * A picture as a standalone SVG file, by default with the spots' numbers.
 * @param {import('./types.js').Picture} picture
 * @param {import('../scene/types.js').Marks & { title?: string }} [options]
 */
export const sproutsSvg = (picture, { title, numbers = true, ...marks } = {}) =>
  toSvg(sproutsScene(picture, { numbers, ...marks }, { title }));
