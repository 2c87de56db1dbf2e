export { openSproutsSolver } from './solver.js';
export { keepSproutsBook, listSproutsBooks, readSproutsBook } from './books.js';
