export { openSproutsProof } from './proof.js';
export { verifySproutsProof } from './verify.js';
