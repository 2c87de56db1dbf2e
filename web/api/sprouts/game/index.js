export { openSproutsGame } from './game.js';
export { sproutsSvg } from './svg.js';
