import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { LEVELS } from '../../api/sprouts/player/levels.js';
import { sharedWords } from '../shared/words.js';
import { ZOOM_STEP } from './board/keyboard.js';
import { MAX_SPOTS } from './settings.js';
import { words } from './words.js';

/** @import { Phrase } from '../../api/core/language.js' */
/** @import { Settings } from './settings.js' */
/** @import SproutsView from './view.js' */
/** @typedef {[text: string, changes: Partial<Settings>]} Choice */

const THINKING_SECONDS = [1, 3, 10, 30];

/**
 * A menu whose choices each stand for some settings.
 * @param {SproutsView} view
 * @param {Phrase} label
 * @param {Choice[]} choices
 * @param {string | false} [instead] what it shows while the game on the board follows none of them
 */
function menu(view, label, choices, instead) {
  /** @param {Partial<Settings>} changes */
  const holds = (changes) =>
    !instead && Object.entries(changes).every(([name, value]) => Reflect.get(view.match.settings, name) === value);
  const choose = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    view.configure(choices[target.selectedIndex][1]);
  return html`<label class="field">
    <span class="note">${view.t(label)}</span>
    <select @change=${choose}>
      ${choices.map(([text, changes]) => html`<option .selected=${live(holds(changes))}>${text}</option>`)}
      ${instead ? html`<option disabled selected>${instead}</option>` : nothing}
    </select>
  </label>`;
}

/** @type {(label: string, isOn: boolean, flip: () => void) => unknown} */
const toggle = (label, isOn, flip) =>
  html`<label class="toggle"><input type="checkbox" .checked=${isOn} @change=${flip} />${label}</label>`;

/**
 * The two choices that everybody makes.
 * @param {SproutsView} view
 */
export function mainSettings(view) {
  const { settings, seats, state } = view.match;
  /** @type {Choice[]} */
  const sizes = Array.from({ length: MAX_SPOTS }, (_, index) => [`${index + 1}`, { spots: index + 1 }]);
  /** @type {Choice[]} */
  const opponents = [
    [view.t(words.friend), { opponent: 'human' }],
    ...LEVELS.map((level) => /** @type {Choice} */ ([view.t(words[level]), { opponent: 'computer', level }])),
  ];
  if (view.host?.site || settings.opponent === 'link') opponents.push([view.t(words.byLink), { opponent: 'link' }]);
  return html`<div class="fields main">
    ${menu(view, settings.brussels ? words.crosses : words.spots, sizes, state.start && '–')}
    ${menu(view, words.opponent, opponents, seats.opponent === 'nobody' && view.t(words.nobody))}
  </div>`;
}

/** @param {SproutsView} view */
export function settingsPanel(view) {
  const { settings, input, isContest } = view.match;
  const seconds = [...new Set([...THINKING_SECONDS, settings.seconds])].sort((a, b) => a - b);
  const starter = () =>
    menu(view, words.starts, [
      [view.t(words.you), { first: 'human' }],
      [view.t(settings.opponent === 'link' ? words.yourFriend : words.computer), { first: 'computer' }],
    ]);
  const timeLimit = () =>
    menu(
      view,
      words.timeLimit,
      seconds.map((seconds) => [`${seconds.toLocaleString(view.language)} s`, { seconds }]),
    );
  const setting = (/** @type {'breathe' | 'numbers' | 'verdict'} */ name) =>
    toggle(view.t(words[name]), settings[name], () => view.configure({ [name]: !settings[name] }));
  const arrange = () => {
    input.arrange(!input.isArranging);
    input.element?.scrollIntoView({ block: 'nearest' });
  };
  return html`<details>
    <summary>${view.t(words.options)}</summary>
    <div class="stack">
      <div class="fields">
        ${menu(view, words.game, [
          [view.t(words.sprouts), { brussels: false }],
          [view.t(words.brussels), { brussels: true }],
        ])}
        ${menu(view, words.lastMove, [
          [view.t(words.normal), { misere: false }],
          [view.t(words.misere), { misere: true }],
        ])}
        ${settings.opponent === 'human' ? nothing : starter()} ${settings.opponent === 'link' ? nothing : timeLimit()}
      </div>
      <div>${isContest ? nothing : setting('verdict')}${setting('breathe')}${setting('numbers')}</div>
      <div class="row">
        <button aria-pressed=${input.isArranging} @click=${arrange}>${view.t(words.arrange)}</button>
        <button @click=${() => input.element?.zoom(ZOOM_STEP)}>${view.t(sharedWords.zoomIn)}</button>
        <button @click=${() => input.element?.zoom(1 / ZOOM_STEP)}>${view.t(sharedWords.zoomOut)}</button>
      </div>
    </div>
  </details>`;
}
