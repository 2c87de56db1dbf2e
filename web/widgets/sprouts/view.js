import { html, nothing } from 'lit';
import { sproutsSvg } from '../../api/sprouts/game/svg.js';
import { openSproutsGame } from '../../api/sprouts/game/game.js';
import { sourceStyles } from '../shared/source-box.js';
import { View } from '../shared/view.js';
import { actions } from './actions.js';
import { boardStyles } from './board/styles.js';
import { boardWords } from './board/words.js';
import { Match } from './match.js';
import { mathematics } from './mathematics.js';
import { movesPanel, reviewReport } from './moves-panel.js';
import { headline, standingRemark } from './narration.js';
import { mainSettings, settingsPanel } from './settings-panel.js';
import { readSettings } from './settings.js';
import { styles } from './styles.js';
import { words } from './words.js';

/** @import { Opening } from '../shared/view.js' */

/** A game of Sprouts, for two people or against the computer. */
export default class SproutsView extends View {
  static styles = [sourceStyles, styles, boardStyles];

  /**
   * A record that has been typed or given, and is not simply the game on the board.
   * @type {string | undefined}
   */
  draft;
  showsMoves = false;
  #match = /** @type {Match} */ (/** @type {unknown} */ (undefined));
  /** @type {string[]} */
  #refusedAttributes = [];
  /** @type {HTMLElement | null} */
  #currentMove = null;

  /** @param {Opening} opening */
  async open({ input, attributes, state }) {
    const { settings, refused } = readSettings(state ?? attributes);
    const game = await openSproutsGame(settings);
    if (this.signal.aborted) return game.close();
    this.#match = new Match(this, game, settings);
    this.#refusedAttributes = state ? [] : refused;
    if (state?.game !== undefined) game.load(String(state.game));
    if (typeof state?.draft === 'string') this.draft = state.draft;
    if (input && !state) this.replay(input.trim());
    else this.#match.sync();
  }

  save() {
    const { settings, game } = this.#match;
    return { v: 1, ...settings, game: game.save(), draft: this.draft };
  }

  picture() {
    const { input, state, game } = this.#match;
    return sproutsSvg(input.picture, { ending: state.ending, title: game.record() });
  }

  /** @param {string} record */
  async replay(record) {
    const { reading } = this.#match;
    this.draft = record;
    await this.#match.read(record);
    if (reading.error) this.showsMoves = true;
    else if (this.draft === record && !reading.cancelled && !reading.isRunning) this.draft = undefined;
    this.changed();
  }

  restart() {
    this.#match.input.isArranging = false;
    this.#match.restart();
  }

  /** Keeps the current move in sight in its list, without scrolling the page. */
  updated() {
    const current = /** @type {HTMLElement | null} */ (this.querySelector('[aria-current]'));
    if (current !== this.#currentMove)
      current?.parentElement?.scrollTo(0, current.offsetTop - 3 * current.offsetHeight);
    this.#currentMove = current;
  }

  #status() {
    const match = this.#match;
    const { state, reading } = match;
    const { thinking } = match.adviser;
    const { phrase, values, isRefusal } = match.input.remark ?? standingRemark(match);
    const isBusy = match.isComputersTurn && thinking.isRunning;
    const text = thinking.error ? this.describe(thinking.error) : this.t(phrase, values);
    return html`<div class="status">
      <p class="turn">
        <i class="token p${state.winner || state.turn} ${isBusy ? 'busy' : ''}"></i>
        <b class="headline">${headline(match)}</b>
        ${state.winner ? nothing : html`<span class="note">${this.t(words.moveNumber, { move: state.played + 1 })}</span>`}
      </p>
      <p class="remark ${isRefusal || thinking.error ? 'refusal' : ''}">
        ${reading.isRunning ? this.t(words.replaying, { played: state.played }) : text}
        ${match.input.joining?.movable.length ? this.t(boardWords.switchSides) : nothing}
      </p>
    </div>`;
  }

  #notices() {
    const match = this.#match;
    const refused = this.#refusedAttributes.join(' ');
    return html`${refused ? html`<p class="error">${this.t(words.refusedAttributes, { refused })}</p>` : nothing}
    ${match.reading.render('')}
    ${
      match.replaced && match.state.total <= 1
        ? html`<p><button class="quiet" @click=${() => match.bringBack()}>${this.t(words.bringBack)}</button></p>`
        : nothing
    }`;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || !(target instanceof SVGElement)) return;
    event.preventDefault();
    this.#match.travel(shiftKey || key === 'y' ? 1 : -1);
  }

  render() {
    const match = this.#match;
    const marks = {
      numbers: match.settings.numbers || this.showsMoves,
      blunders: [match.adviser.review?.losingMove ?? 0],
      isMoving: match.reading.isRunning,
    };
    return html`<div class="table" @keydown=${this.#key}>
      ${this.#status()} ${match.input.board(marks)}
      <div class="side stack">
        ${actions(match)} ${reviewReport(match)} ${mathematics(match)} ${this.#notices()} ${mainSettings(match)}
        ${settingsPanel(match)} ${movesPanel(match)}
        <details>
          <summary>${this.t(words.howToPlay)}</summary>
          <div class="stack rules">
            <p>${this.t(match.state.brussels ? words.rulesBrussels : words.rules)}</p>
            <p>${this.t(words.gestures)}</p>
            <p>${this.t(boardWords.keys)}</p>
          </div>
        </details>
      </div>
    </div>`;
  }
}
