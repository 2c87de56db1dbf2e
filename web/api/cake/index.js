export { divideCake } from './divide.js';
export { cakeCsv, cakeJson } from './files.js';
export { explainCake } from './sentences.js';
export { cakeSvg } from './svg.js';
