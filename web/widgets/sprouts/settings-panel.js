import { html, nothing } from 'lit';
import { LEVELS } from '../../api/sprouts/player/levels.js';
import { sharedWords } from '../shared/words.js';
import { ZOOM_STEP } from './board/keyboard.js';
import { MAX_SPOTS } from './settings.js';
import { words } from './words.js';

/** @import { Phrase } from '../../api/core/language.js' */
/** @import { Match } from './match.js' */
/** @import { Settings } from './settings.js' */
/** @typedef {[text: string, changes: Partial<Settings>]} Choice */

const THINKING_SECONDS = [1, 3, 10, 30];

/**
 * A menu whose choices each stand for some settings.
 * @param {Match} match
 * @param {Phrase} label
 * @param {Choice[]} choices
 */
function menu(match, label, choices) {
  /** @param {Partial<Settings>} changes */
  const holds = (changes) =>
    Object.entries(changes).every(([name, value]) => Reflect.get(match.settings, name) === value);
  const choose = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    match.configure(choices[target.selectedIndex][1]);
  return html`<label class="field">
    <span class="note">${match.view.t(label)}</span>
    <select @change=${choose}>
      ${choices.map(([text, changes]) => html`<option .selected=${holds(changes)}>${text}</option>`)}
    </select>
  </label>`;
}

/**
 * @param {Match} match
 * @param {'breathe' | 'numbers' | 'verdict'} name
 */
function toggle(match, name) {
  const flip = () => match.configure({ [name]: !match.settings[name] });
  return html`<label class="toggle">
    <input type="checkbox" .checked=${match.settings[name]} @change=${flip} />${match.view.t(words[name])}
  </label>`;
}

/**
 * The two choices that everybody makes.
 * @param {Match} match
 */
export function mainSettings(match) {
  const { view, settings } = match;
  /** @type {Choice[]} */
  const sizes = Array.from({ length: MAX_SPOTS }, (_, index) => [`${index + 1}`, { spots: index + 1 }]);
  /** @type {Choice[]} */
  const computers = LEVELS.map((level) => [view.t(words[level]), { opponent: 'computer', level }]);
  return html`<div class="fields main">
    ${menu(match, settings.brussels ? words.crosses : words.spots, sizes)}
    ${menu(match, words.opponent, [[view.t(words.friend), { opponent: 'human' }], ...computers])}
  </div>`;
}

/** @param {Match} match */
export function settingsPanel(match) {
  const { view, settings } = match;
  const seconds = [...new Set([...THINKING_SECONDS, settings.seconds])].sort((a, b) => a - b);
  const computerMenus = () => [
    menu(match, words.starts, [
      [view.t(words.you), { first: 'human' }],
      [view.t(words.computer), { first: 'computer' }],
    ]),
    menu(
      match,
      words.timeLimit,
      seconds.map((seconds) => [`${seconds.toLocaleString(view.language)} s`, { seconds }]),
    ),
  ];
  return html`<details>
    <summary>${view.t(words.options)}</summary>
    <div class="stack">
      <div class="fields">
        ${menu(match, words.game, [
          [view.t(words.sprouts), { brussels: false }],
          [view.t(words.brussels), { brussels: true }],
        ])}
        ${menu(match, words.lastMove, [
          [view.t(words.normal), { misere: false }],
          [view.t(words.misere), { misere: true }],
        ])}
        ${match.computer ? computerMenus() : nothing}
      </div>
      <div>${toggle(match, 'verdict')}${toggle(match, 'breathe')}${toggle(match, 'numbers')}</div>
      <div class="row">
        <button @click=${() => match.input.element?.zoom(ZOOM_STEP)}>${view.t(sharedWords.zoomIn)}</button>
        <button @click=${() => match.input.element?.zoom(1 / ZOOM_STEP)}>${view.t(sharedWords.zoomOut)}</button>
      </div>
    </div>
  </details>`;
}
