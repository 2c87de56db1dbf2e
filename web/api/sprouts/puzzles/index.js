export { dailySproutsPuzzle, listSproutsPuzzles } from './collection.js';
export { openSproutsPuzzle } from './puzzle.js';
