export { openSproutsGame, sproutsRecordPosition } from './game.js';
export { sproutsSvg } from './svg.js';
export { sproutsScene } from '../scene/scene.js';
