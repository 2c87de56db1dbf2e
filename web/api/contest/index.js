export { checkBiobots, makeBiobotsPack } from '../biobots/contest.js';
export { biobotsSvg } from '../biobots/picture.js';
export { openBiobotsRoom } from '../biobots/room.js';
export { solveBiobots } from '../biobots/solve.js';
export { chocolateFirstBreaks, finishChocolate } from '../chocolate/bar.js';
export { checkChocolate, makeChocolatePack, solveChocolate } from '../chocolate/contest.js';
export { chocolateSvg } from '../chocolate/picture.js';
