export { openSproutsPlayer } from './player.js';
