export { openSproutsSolver } from './solver.js';
export { listSproutsBooks, readSproutsBook } from './books.js';
