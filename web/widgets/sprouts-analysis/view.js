import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { openSproutsGame } from '../../api/sprouts/game/game.js';
import { bareSpots } from '../../api/sprouts/scene/starts.js';
import { Job } from '../shared/job.js';
import { sourceStyles } from '../shared/source-box.js';
import { View } from '../shared/view.js';
import { boardStyles } from '../sprouts/board/styles.js';
import { Match } from '../sprouts/match.js';
import { headline } from '../sprouts/narration.js';
import { OnDemand } from '../sprouts/on-demand.js';
import { STUDYING } from '../sprouts/seats.js';
import { readSettings } from '../sprouts/settings.js';
import { remarkLine } from '../sprouts/status.js';
import { followStepKeys, stepButtons } from '../sprouts/stepping.js';
import { Study } from '../sprouts/study/study.js';
import { studyWords } from '../sprouts/study/words.js';
import { styles as tableStyles } from '../sprouts/styles.js';
import './proof-panel.js';
import { isAmbiguous, positionOf, startOf, textOf } from './question.js';
import { startsTable } from './starts-table.js';
import { styles } from './styles.js';
import { words } from './words.js';

/** @import { SobremesaError } from '../../api/core/error.js' */
/** @import { Start } from '../../api/sprouts/scene/starts.js' */
/** @import { Opening } from '../shared/view.js' */

const EXAMPLE = '0*5';
const TYPING_PAUSE_MS = 250;
const SOLVER_MEGABYTES = 256;

/** Who wins a position, on the board and beside the table of starts. */
export default class AnalysisView extends View {
  static version = 2;
  static styles = [sourceStyles, tableStyles, boardStyles, styles];

  #match = /** @type {Match} */ (/** @type {unknown} */ (undefined));
  #study = /** @type {Study} */ (/** @type {unknown} */ (undefined));
  #text = '';
  /** The text that the game on the board was read from. @type {string | undefined} */
  #drawnText;
  /** A start too large for the board, which is then only a picture. @type {Start | undefined} */
  #largeStart;
  /** The positions that led to the text, in a state of version 1. @type {string[]} */
  #trail = [];
  /** What "Prove it here" found for the position on the board. @type {string | undefined} */
  #provedOutcome;
  #typing = new Job(this);
  #reporting = new Job(this);
  #tree = new OnDemand(this, () => import('../sprouts/moves/list.js'));

  /** @param {Opening} opening */
  async open({ input, attributes, state }) {
    const game = await openSproutsGame({ variations: true });
    if (this.signal.aborted) return game.close();
    const misere = state ? state.misere === true : 'misere' in attributes;
    const match = (this.#match = new Match(this, game, readSettings({ misere }).settings, { ...STUDYING }));
    match.adviser.megabytes = SOLVER_MEGABYTES;
    // A start that no book covers would run for hours.
    const maySearch = () => (this.#start?.standing ?? 'proved') === 'proved';
    this.#study = match.study = new Study(match, { maySearch, moveNimbers: true, onRest: () => this.#publish() });
    match.settings.analysis = true;
    followStepKeys(match);

    if (Array.isArray(state?.trail)) this.#trail = state.trail.map(String);
    const given = input.trim() || attributes.position || attributes.spots || EXAMPLE;
    this.#text = state ? textOf(String(state.position ?? '')) : given;
    if (state?.game !== undefined) {
      game.load(String(state.game));
      this.#drawnText = this.#text;
      match.sync();
    } else await this.#draw();
  }

  save() {
    const { game, settings } = this.#match;
    const saved = this.isStale || this.#largeStart ? undefined : game.save();
    const position = positionOf(this.#text);
    return { v: AnalysisView.version, position, misere: settings.misere, trail: this.#trail, game: saved };
  }

  get isStale() {
    return this.#drawnText !== this.#text;
  }

  async picture() {
    const { boardFile } = await import('../sprouts/picture.js');
    return boardFile(this.#match, this.#largeStart && bareSpots(this.#largeStart.spots));
  }

  description() {
    return `${positionOf(this.#text).trim()}${this.#match.settings.misere ? ', misère' : ''}`;
  }

  exports() {
    const { game, state } = this.#match;
    const contents = () => `${game.record({ whole: true })}\n`;
    return state.total && !this.#largeStart ? [{ label: this.t(words.recordFile), name: 'sprouts.txt', contents }] : [];
  }

  /** @type {View['markup']} */
  markup({ figure }) {
    const { tree, state, settings, game } = this.#match;
    if (!figure && state.played < state.total) return undefined;
    const hasMoves = !this.#largeStart && (figure ? state.played : tree.children.length) > 0;
    if (hasMoves && !figure && state.path.some(Boolean)) return undefined;
    if (hasMoves) return { text: game.record({ whole: !figure }) };
    return { attributes: settings.misere ? { misere: '' } : undefined, text: this.#text.trim() };
  }

  positionChanged() {
    this.#match.settings.misere = this.#match.state.misere;
    this.#provedOutcome = undefined;
    this.#withdrawResult();
  }

  #withdrawResult() {
    this.#reporting.stop();
    this.report(undefined);
  }

  /** The position on the board, as it was typed while no move has been made. */
  get #position() {
    const { played, position, start } = this.#match.state;
    return this.#largeStart || (played === 0 && start && !this.#text.includes('[')) ? positionOf(this.#text) : position;
  }

  get #start() {
    const { played, position, misere } = this.#match.state;
    return this.#largeStart ?? (played === 0 ? startOf(position, misere) : undefined);
  }

  get #outcome() {
    return this.#provedOutcome ?? this.#study.analysis?.outcome ?? 'unknown';
  }

  async #publish() {
    const { adviser, state } = this.#match;
    const { outcome = 'unknown', nimber, brussels } = this.#study.analysis ?? {};
    if (outcome === 'unknown' || brussels) return;
    this.announce(this.#verdict());
    const { misere } = state;
    const moves = await this.#reporting.run(async () =>
      (await adviser.player()).solver.moves(state.position, { misere }),
    );
    if (!moves) return;
    if (outcome === 'loss') for (const move of moves) move.outcome = 'win';
    this.report({ position: this.#position, misere, outcome, nimber, moves });
  }

  /** Puts the text on the board. */
  async #draw() {
    const match = this.#match;
    const text = this.#text;
    const start = startOf(positionOf(text), match.settings.misere);
    const { isOvertaken } = await match.read(positionOf(text));
    if (isOvertaken) return;
    const error = /** @type {SobremesaError | undefined} */ (match.reading.error);
    if (error && !(start && /too-large$/.test(error.code))) return match.input.refresh();
    if (match.reading.cancelled) return match.input.refresh();
    [this.#drawnText, this.#largeStart, match.reading.error] = [text, error ? start : undefined, undefined];
    if (this.#largeStart) this.changed();
    else match.sync();
  }

  /**
   * Turns to another text or kind of play. The reader's moves and comments are set aside first.
   * @param {string} text
   * @param {{ misere?: boolean, trail?: string[], pause?: number }} [options]
   */
  async #examine(text, { misere = this.#match.settings.misere, trail = [], pause = 0 } = {}) {
    const match = this.#match;
    const hasWork = match.tree.children.length > 0 || this.#trail.length > trail.length + 1;
    if (hasWork && !this.isStale) this.setAside();
    match.clear();
    this.#withdrawResult();
    [this.#text, this.#trail, match.settings.misere] = [text, trail, misere];
    this.#drawnText = match.reading.error = undefined;
    this.changed();
    const hasPaused = await this.#typing.run(() => new Promise((resolve) => setTimeout(resolve, pause, true)));
    if (hasPaused) await this.#draw();
  }

  /** @param {Start} start */
  async #chooseStart({ spots, misere }) {
    if (!startOf(positionOf(this.#text), misere)) this.setAside();
    await this.#examine(`0*${spots}`, { misere });
    await this.updateComplete;
    this.querySelector('.question')?.scrollIntoView({ block: 'nearest' });
  }

  /** @param {CustomEvent} event */
  async #walkProof({ detail: { certificate, verdict, isOwn } }) {
    if (!isOwn) {
      this.setAside();
      await this.#examine(textOf(verdict.claims[0].position), { misere: verdict.misere });
    }
    if (!this.isStale) await this.#study.beginWalk(certificate);
    this.querySelector('.status')?.scrollIntoView({ block: 'nearest' });
  }

  #verdict() {
    const [outcome, start] = [this.#outcome, this.#start];
    if (!start && this.#match.state.over && this.#match.state.played) return headline(this.#match);
    if (!start) {
      const unknown = this.#study.solving.isRunning ? studyWords.weighing : studyWords.unsolved;
      return this.t(outcome === 'unknown' ? unknown : outcome === 'win' ? words.moverWins : words.moverLoses);
    }
    const firstWins = outcome === 'unknown' ? start.firstWins : outcome === 'win';
    const isGuess = outcome === 'unknown' && start.standing === 'conjectured';
    const [won, lost] = isGuess ? [words.firstShouldWin, words.firstShouldLose] : [words.firstWins, words.firstLoses];
    return this.t(firstWins ? won : lost, { spots: start.spots });
  }

  #question() {
    const { settings, reading, state } = this.#match;
    const choosePlay = (/** @type {{ target: HTMLSelectElement }} */ { target }) => {
      // A record names its own kind of play, so the question is then about the position on the board.
      const isRecord = !this.isStale && /\(|^\s*\d+[+-]\s*$/.test(this.#text);
      this.#examine(isRecord ? textOf(state.position) : this.#text, { misere: target.selectedIndex === 1 });
    };
    return html`<div class="question">
      <sobremesa-source
        rows="1"
        .label=${this.t(words.position)}
        .value=${this.#text}
        .error=${reading.error}
        @edit=${(/** @type {CustomEvent} */ { detail }) => this.#examine(detail, { pause: TYPING_PAUSE_MS })}
      ></sobremesa-source>
      <select aria-label=${this.t(words.lastMove)} @change=${choosePlay}>
        <option .selected=${live(!settings.misere)}>${this.t(words.normal)}</option>
        <option .selected=${live(settings.misere)}>${this.t(words.misere)}</option>
      </select>
      ${isAmbiguous(this.#text) ? html`<p class="note">${this.t(words.readAsSpots, { spelling: textOf(this.#text) })}</p>` : nothing}
    </div>`;
  }

  #beside() {
    const [match, start, trail] = [this.#match, this.#start, this.#trail];
    const { input, state, tree } = match;
    const back = () => this.#examine(textOf(trail[trail.length - 1]), { trail: trail.slice(0, -1) });
    const proved = (/** @type {CustomEvent} */ { detail }) => {
      this.#provedOutcome = detail;
      this.requestUpdate();
    };
    const proofPanel = html`<sobremesa-sprouts-proof
      .position=${state.position}
      .misere=${state.misere}
      .bookSpots=${start?.standing === 'proved' ? start.spots : 0}
      @proving=${() => this.#study.solving.stop()}
      @proved=${proved}
      @walk=${this.#walkProof}
    ></sobremesa-sprouts-proof>`;
    const moves = () => html`<sobremesa-sprouts-tree .match=${match}></sobremesa-sprouts-tree>`;
    return html`${input.isChoosing ? input.wayPicker() : html`<div class="actions">${stepButtons(match, trail.length ? back : undefined)}</div>`}
    ${this.#study.render({ hasVerdict: false })} ${tree.children.length ? this.#tree.render(moves) : nothing}
    ${keyed(`${state.misere} ${state.position}`, proofPanel)}`;
  }

  #table() {
    const [match, start, large] = [this.#match, this.#start, this.#largeStart];
    const { entries = 0, source = '' } = start ?? {};
    const isQuiet = large || (start && !match.input.remark && !match.input.joining && !this.#study.walk);
    const standing =
      start && html`<p class="remark">${this.t(words[`about.${start.standing}`], { entries, source })}</p>`;
    const picture = () =>
      html`<sobremesa-sprouts-board .picture=${bareSpots(large?.spots ?? 1)} viewOnly></sobremesa-sprouts-board>`;
    return html`<div class="table">
      <div class="status">
        <p class="answer-line">
          <i class="token p${large ? 1 : match.state.winner || match.state.turn}"></i>${this.#verdict()}
        </p>
        ${isQuiet ? standing : remarkLine(match)}
      </div>
      ${large ? picture() : match.input.board(match.marks)}
      <div class="side stack">${large ? html`<p class="note">${this.t(words.tooLarge)}</p>` : this.#beside()}</div>
    </div>`;
  }

  render() {
    return html`<div class="stack analysis">
      ${this.#question()} ${this.#match.reading.render('')} ${this.answer(this.#table())}
      ${startsTable(this, this.isStale ? undefined : this.#start, (start) => this.#chooseStart(start))}
      <details>
        <summary>${this.t(words.notation)}</summary>
        <p>${this.t(words.notationText)}</p>
      </details>
    </div>`;
  }
}
