// What is downloaded with the solver: the player, and what it says of its moves and hints.
import { adviceWords as words } from './words.js';

export { openSproutsPlayer } from '../../../api/sprouts/player/player.js';

/** @import { Choice } from '../../../api/sprouts/player/player.js' */

/** @param {Choice} choice */
export const describeReply = ({ basis }) => ({ phrase: words[`reply-${basis}`] });

/** @param {Choice} choice */
export const describeHint = ({ basis, move: { from, to } }) => ({
  phrase: words[`hint-${basis === 'chance' ? 'guess' : basis}`],
  values: { from, to },
});
