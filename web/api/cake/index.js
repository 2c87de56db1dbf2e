export { CakeDivider, cakeCuts, divideCake, readCake } from './divider.js';
export { cakeCsv, cakeJson } from './files.js';
export { explainCake } from './sentences.js';
export { cakeSvg } from './svg.js';
