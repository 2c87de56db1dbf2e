import { html, nothing } from 'lit';
import { sharedWords } from '../shared/words.js';
import { words } from './words.js';

/** @import { Phrase } from '../../api/core/language.js' */
/** @import { Match } from './match.js' */

const ICONS = {
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'm15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3',
  arrange: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3',
};

/**
 * A button that is unavailable keeps the focus, which a disabled one would drop.
 * @param {string} label
 * @param {keyof typeof ICONS} icon
 * @param {() => void} action
 * @param {{ isOff?: boolean, isPressed?: boolean }} [look]
 */
function iconButton(label, icon, action, { isOff = false, isPressed } = {}) {
  return html`<button
    class="icon"
    title=${label}
    aria-label=${label}
    aria-disabled=${isOff}
    aria-pressed=${isPressed ?? nothing}
    @click=${action}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
  </button>`;
}

/**
 * Runs an action whose button is about to vanish, and hands the focus to the board.
 * @param {Match} match
 * @param {() => unknown} action
 */
const thenBoard = (match, action) => () => {
  match.input.element?.focus();
  action();
};

/**
 * The help that suits this moment of the game.
 * @param {Match} match
 * @returns {[Phrase, () => unknown]}
 */
function helpOnOffer(match) {
  if (match.isComputersTurn && !match.adviser.thinking.isRunning) return [words.resume, () => match.adviser.reply()];
  if (match.state.winner) return [words.reviewShort, () => match.adviser.findLosingMove()];
  return [words.hint, thenBoard(match, () => match.isReadersTurn && match.adviser.hint())];
}

/**
 * The buttons under the thumb.
 * @param {Match} match
 */
export function actions(match) {
  const { view, input, state } = match;
  if (input.isChoosing) return input.wayPicker();
  /** @type {(name: 'undo' | 'redo', direction: number) => unknown} */
  const travel = (name, direction) =>
    iconButton(view.t(sharedWords[name]), name, () => match.travel(direction), {
      isOff: match.destination(direction) === undefined,
    });
  const arrange = () => {
    input.isArranging = !input.isArranging;
    input.cancel();
    input.say(undefined);
  };
  const [helpLabel, help] = helpOnOffer(match);
  return html`<div class="actions">
    ${travel('undo', -1)}${travel('redo', 1)}
    ${iconButton(view.t(words.arrange), 'arrange', arrange, { isPressed: input.isArranging })}
    <button class="push" aria-disabled=${match.isComputersTurn && match.adviser.thinking.isRunning} @click=${help}>
      ${view.t(helpLabel)}
    </button>
    <button class=${state.winner ? 'primary' : ''} @click=${() => view.restart()}>${view.t(words.newGame)}</button>
  </div>`;
}
