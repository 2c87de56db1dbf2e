export { openSproutsGame } from './game.js';
export { sproutsRecordPosition } from './notation.js';
export { sproutsSvg } from './svg.js';
export { sproutsScene } from '../scene/scene.js';
