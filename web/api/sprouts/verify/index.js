export { verifySproutsProof } from './verify.js';
