import { playerOf } from './board/drawing.js';
import { describeWay, listSpots } from './board/joining.js';
import { boardWords } from './board/words.js';
import { words } from './words.js';

/** @import { Review } from '../../api/sprouts/player/player.js' */
/** @import { Remark } from './board/move-input.js' */
/** @import { Match } from './match.js' */

/**
 * A phrase about a player. Each has three wordings, because "you" conjugates differently in both languages.
 * @param {Match} match
 * @param {'turn' | 'wins' | 'leads' | 'drew' | 'erred' | 'doomed'} topic
 * @param {number} player
 * @param {Record<string, string | number>} [values]
 */
export function about({ computer, view }, topic, player, values) {
  const who = !computer ? 'player' : player === computer ? 'computer' : 'you';
  return view.t(words[`${topic}-${who}`], { player, ...values });
}

/** @param {Match} match */
export function headline(match) {
  const { winner, turn } = match.state;
  return winner ? about(match, 'wins', winner) : about(match, 'turn', turn);
}

/**
 * What to say under the headline when nothing has just happened.
 * @param {Match} match
 * @returns {Remark}
 */
export function standingRemark({ state, input, isComputersTurn, adviser }) {
  const { joining } = input;
  const { over, winner, misere, brussels, played } = state;
  if (input.isArranging) return { phrase: words.arranging };
  if (over) return { phrase: misere ? words.endedMisere : words.ended, values: { played } };
  if (winner) return { phrase: words.resigned };
  if (isComputersTurn) return { phrase: adviser.thinking.isRunning ? words.thinking : words.waiting };
  if (joining?.way) return describeWay(joining.way);
  if (joining) return { phrase: boardWords.picked, values: { spot: joining.from } };
  if (input.element?.hasKeys) return { phrase: boardWords.promptKeys };
  return { phrase: brussels ? words.promptBrussels : misere ? words.promptMisere : words.prompt };
}

/**
 * A move in words, for a screen reader.
 * @param {Match} match
 * @param {number} number counted from 1
 */
export function describeMove(match, number) {
  const { from, to, spot, cutOff } = match.history[number - 1];
  const drew = about(match, 'drew', playerOf(number), { from, to, spot });
  return cutOff.length ? `${drew} ${match.view.t(words.separated, { spots: listSpots(cutOff) })}` : drew;
}

/**
 * @param {Match} match
 * @param {Review} review
 */
export function describeReview(match, { losingMove, winners }) {
  const leader = winners[winners.length - 1];
  const provedFrom = winners.lastIndexOf(0) + 1;
  if (losingMove) return about(match, 'erred', playerOf(losingMove), { move: losingMove });
  if (provedFrom === 0) return about(match, 'doomed', 3 - leader);
  return match.view.t(leader ? words.reviewPartial : words.unproved, { move: provedFrom });
}
