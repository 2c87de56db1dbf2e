import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { openSproutsSolver } from '../../api/sprouts/solver/solver.js';
import { Job } from '../shared/job.js';
import { sourceStyles } from '../shared/source-box.js';
import { View } from '../shared/view.js';
import { Analysis } from './analysis.js';
import './proof-panel.js';
import { describeStart } from './starts.js';
import { periodGrids, periodPicture, startRows } from './starts-table.js';
import { styles } from './styles.js';
import { words } from './words.js';

/** @import { SproutsSolver } from '../../api/sprouts/solver/solver.js' */
/** @import { SproutsValue } from '../../api/sprouts/solver/types.js' */
/** @import { Opening } from '../shared/view.js' */
/** @import { ProofPanel } from './proof-panel.js' */
/** @import { Choose } from './starts-table.js' */

const EXAMPLE = '0*5';
/** Valuing every move can take far longer than the verdict, so unasked it gets only this long. */
const UNASKED_MS = 3000;
const TYPING_PAUSE_MS = 250;
const MOVES_SHOWN = 60;

const isNumber = (/** @type {string} */ text) => /^\s*[1-9]\d?\s*$/.test(text);
/** `12` is twelve spots here, so a position made of digits alone is written the older way. */
const textOf = (/** @type {string} */ position) => (isNumber(position) ? `${position.trim()}.}]!` : position);
const positionOf = (/** @type {string} */ text) => (isNumber(text) ? `0*${text.trim()}` : text);

export default class AnalysisView extends View {
  static styles = [sourceStyles, styles];

  #text = '';
  #analysis = new Analysis(EXAMPLE, false);
  /** The positions that the reader came through. @type {string[]} */
  #trail = [];
  /** @type {SproutsSolver | undefined} */
  #solver;
  #job = new Job(this);
  #showsEveryMove = false;
  #showsStartRows = false;

  /** @param {Opening} opening */
  async open({ input, attributes, state }) {
    const solver = (this.#solver = await openSproutsSolver());
    if (this.signal.aborted) return solver.close();
    this.signal.addEventListener('abort', () => solver.close());
    if (Array.isArray(state?.trail)) this.#trail = state.trail.map(String);
    const text = state ? textOf(String(state.position ?? '')) : input.trim() || attributes.spots || EXAMPLE;
    this.#examine(text, state ? state.misere === true : 'misere' in attributes);
  }

  save() {
    return { v: 1, position: this.#analysis.position, misere: this.#analysis.misere, trail: this.#trail };
  }

  picture() {
    return periodPicture(this);
  }

  get #start() {
    const spots = /^\s*0\*([1-9]\d?)\s*$/.exec(this.#analysis.position)?.[1];
    return spots && !this.#job.error ? describeStart(Number(spots), this.#analysis.misere) : undefined;
  }

  /**
   * @param {string} text
   * @param {boolean} misere
   * @param {number} [delay]
   */
  #examine(text, misere, delay = 0) {
    this.#text = text;
    this.#analysis = new Analysis(positionOf(text), misere);
    this.#showsEveryMove = false;
    this.changed();
    this.#work(false, delay);
  }

  /**
   * @param {boolean} isAsked
   * @param {number} [delay]
   */
  async #work(isAsked, delay = 0) {
    const [analysis, solver] = [this.#analysis, /** @type {SproutsSolver} */ (this.#solver)];
    const publish = () => {
      const { position, misere, outcome, nimber, moves } = analysis;
      this.report({ position, misere, outcome, nimber, moves });
    };
    await this.#job.run(async (options) => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      options.signal.throwIfAborted();
      // A start that no book covers would run for hours.
      await analysis.solve(solver, options, isAsked || (this.#start?.standing ?? 'proved') === 'proved');
      if (analysis.outcome === 'unknown' || options.signal.aborted) return;
      this.requestUpdate();
      this.announce(this.#verdict());
      const signal = isAsked ? options.signal : AbortSignal.any([options.signal, AbortSignal.timeout(UNASKED_MS)]);
      await analysis.valueMoves(solver, { ...options, signal }).catch((error) => {
        if (!signal.aborted) throw error;
      });
      if (!options.signal.aborted) publish();
    });
  }

  /** @type {Choose} */
  #chooseStart = async ({ spots, misere }, action) => {
    this.#trail = [];
    this.#examine(`0*${spots}`, misere);
    await this.updateComplete;
    const panel = /** @type {ProofPanel} */ (this.querySelector('sobremesa-sprouts-proof'));
    (action ? panel : this.querySelector('.verdict'))?.scrollIntoView({ block: 'nearest' });
    if (action) panel[action]();
  };

  /**
   * @param {string} position
   * @param {string[]} trail
   */
  async #goTo(position, trail) {
    this.#trail = trail;
    this.#examine(textOf(position), this.#analysis.misere);
    await this.updateComplete;
    /** @type {HTMLElement | null} */ (this.querySelector('.verdict'))?.focus();
  }

  #verdict() {
    const { outcome } = this.#analysis;
    const start = this.#start;
    if (!start) return this.t({ win: words.moverWins, loss: words.moverLoses, unknown: words.unsolved }[outcome]);
    const firstWins = outcome === 'unknown' ? start.firstWins : outcome === 'win';
    const isGuess = outcome === 'unknown' && start.standing === 'conjectured';
    const [won, lost] = isGuess ? [words.firstShouldWin, words.firstShouldLose] : [words.firstWins, words.firstLoses];
    return this.t(firstWins ? won : lost, { spots: start.spots });
  }

  #renderMoves() {
    const { moves, misere, position } = this.#analysis;
    if (!moves) return nothing;
    if (moves.length === 0) return html`<p>${this.t(words.noMoves)}</p>`;
    const rank = (/** @type {SproutsValue} */ move) => ['loss', 'unknown', 'win'].indexOf(move.outcome);
    const shown = [...moves].sort((a, b) => rank(a) - rank(b)).slice(0, this.#showsEveryMove ? Infinity : MOVES_SHOWN);
    const worth = { loss: html`<b class="good">✓ ${this.t(words.wins)}</b>`, win: this.t(words.loses), unknown: '?' };
    const row = (/** @type {SproutsValue} */ move) =>
      html`<tr>
        <td>
          <button class="quiet" @click=${() => this.#goTo(move.position, [...this.#trail, position])}>
            ${move.position}
          </button>
        </td>
        <td>${worth[move.outcome]}</td>
        ${misere ? nothing : html`<td>${move.nimber ?? '?'}</td>`}
      </tr>`;
    const headings = [words.leadsTo, words.move, ...(misere ? [] : [words.nimberColumn])];
    const showAll = () => {
      this.#showsEveryMove = true;
      this.requestUpdate();
    };
    return html`<div class="scrolling">
      <table class="moves">
        <caption class="caption">
          ${this.t(words.moves, { count: moves.length })}
        </caption>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${this.t(heading)}</th>`)}
        </tr>
        ${shown.map(row)}
      </table>
      <button class="quiet" ?hidden=${shown.length === moves.length} @click=${showAll}>
        ${this.t(words.showAll, { count: moves.length })}
      </button>
    </div>`;
  }

  #renderQuestion() {
    const { misere } = this.#analysis;
    const edit = (/** @type {CustomEvent<string>} */ { detail }) => {
      this.#trail = [];
      this.#examine(detail, misere, TYPING_PAUSE_MS);
    };
    const choosePlay = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      this.#examine(this.#text, target.selectedIndex === 1);
    const back = () => this.#goTo(this.#trail[this.#trail.length - 1], this.#trail.slice(0, -1));
    const isAmbiguous = /^\s*[12]{1,2}\s*$/.test(this.#text);
    return html`<sobremesa-source
        rows="1"
        .label=${this.t(words.position)}
        .value=${this.#text}
        .error=${this.#job.error}
        @edit=${edit}
      ></sobremesa-source>
      ${isAmbiguous ? html`<p class="note">${this.t(words.readAsSpots, { spelling: textOf(this.#text) })}</p>` : nothing}
      <div class="row spread">
        <label>
          ${this.t(words.lastMove)}
          <select @change=${choosePlay}>
            <option .selected=${!misere}>${this.t(words.lastWins)}</option>
            <option .selected=${misere}>${this.t(words.lastLoses)}</option>
          </select>
        </label>
        <button ?hidden=${this.#trail.length === 0} @click=${back}>${this.t(words.back)}</button>
      </div>`;
  }

  #renderAnswer() {
    const [analysis, start, job] = [this.#analysis, this.#start, this.#job];
    const { position, misere, outcome, nimber } = analysis;
    const proved = (/** @type {CustomEvent} */ { detail }) => {
      analysis.outcome = detail;
      this.requestUpdate();
    };
    const proofPanel = html`<sobremesa-sprouts-proof
      .position=${job.error ? '' : position}
      .misere=${misere}
      .bookSpots=${start?.standing === 'proved' ? start.spots : 0}
      @proving=${() => job.stop()}
      @proved=${proved}
    ></sobremesa-sprouts-proof>`;
    const mayGoOn = !job.isRunning && !job.error && !analysis.isComplete;
    const standing =
      start && this.t(words[`about.${start.standing}`], { entries: start.entries, source: start.source });
    return html`<div ?hidden=${Boolean(job.error)}>
        <p class="verdict" tabindex="-1">${this.#verdict()}</p>
        <p class="note">${nimber === undefined ? nothing : this.t(words.nimber, { nimber })} ${standing}</p>
      </div>
      ${keyed(analysis, proofPanel)} ${this.#renderMoves()}
      ${job.render(job.progress && this.t(words.searched, job.progress))}
      <p ?hidden=${!mayGoOn}>
        <button @click=${() => this.#work(true)}>
          ${this.t(outcome === 'unknown' ? words.solve : words.valueRest)}
        </button>
      </p>`;
  }

  render() {
    const showRows = () => {
      this.#showsStartRows = true;
      this.requestUpdate();
    };
    return html`<div class="stack">
      <div class="halves">
        <div class="stack">${this.#renderQuestion()} ${this.#renderAnswer()}</div>
        ${periodGrids(this, this.#start, this.#chooseStart)}
      </div>
      <details @toggle=${showRows}>
        <summary>${this.t(words.everyStart)}</summary>
        ${this.#showsStartRows ? startRows(this, this.#chooseStart) : nothing}
      </details>
      <details>
        <summary>${this.t(words.notation)}</summary>
        <p>${this.t(words.notationText)}</p>
      </details>
    </div>`;
  }
}
