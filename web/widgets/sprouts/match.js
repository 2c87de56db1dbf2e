import { Job } from '../shared/job.js';
import { Adviser } from './adviser.js';
import { MoveInput } from './board/move-input.js';
import { describeMove, headline } from './narration.js';
import { words } from './words.js';

/** @import { Move, PlayedMove, SproutsGame } from '../../api/sprouts/game/types.js' */
/** @import { Remark } from './board/move-input.js' */
/** @import { Settings } from './settings.js' */
/** @import SproutsView from './view.js' */

/** A game at the table: whose turn it is, and what there is to say. */
export class Match {
  /** The saved game that a new one replaced. */
  replaced = '';

  /**
   * @param {SproutsView} view
   * @param {SproutsGame} game
   * @param {Settings} settings
   */
  constructor(view, game, settings) {
    this.view = view;
    this.game = game;
    this.settings = settings;
    /** @type {MoveInput} */
    this.input = new MoveInput(view, game, {
      mayMove: () => this.isReadersTurn,
      onMove: () => this.moved(),
      onBegin: () => this.computer && this.adviser.prepare(),
      onSettled: () => view.changed(),
    });
    this.input.eases = settings.breathe;
    /** @type {PlayedMove[]} */
    this.history = [];
    /** @type {Adviser} */
    this.adviser = new Adviser(this);
    /** @type {Job} */
    this.reading = new Job(view);
    view.signal.addEventListener('abort', () => {
      game.close();
      this.adviser.close();
    });
  }

  get state() {
    return this.input.state;
  }

  /** The computer's side, or 0 when two people play. */
  get computer() {
    if (this.settings.opponent !== 'computer') return 0;
    return this.settings.first === 'computer' ? 1 : 2;
  }

  get isComputersTurn() {
    return !this.state.over && this.state.turn === this.computer;
  }

  get isReadersTurn() {
    return !this.state.over && !this.isComputersTurn && !this.reading.isRunning;
  }

  /** Catches up with a new position, and lets the computer move if it should. */
  sync(mayReply = true) {
    this.input.refresh();
    this.#notePosition(mayReply);
  }

  #notePosition(mayReply = true) {
    this.history = this.game.history();
    const { spots, misere, brussels, played, total, winner, over, position } = this.state;
    Object.assign(this.settings, { spots, misere, brussels });
    this.adviser.forgetPosition();
    this.view.changed();
    this.view.report({ played, over, winner, position, record: this.game.record() });
    if (winner) return;
    // While the reader looks through earlier moves, a reply would wipe out the later ones.
    if (mayReply && this.isComputersTurn && played === total) this.adviser.reply();
    else if (this.settings.verdict) this.adviser.judge();
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    Object.assign(this.settings, changes);
    if ('spots' in changes || 'misere' in changes || 'brussels' in changes) return this.restart();
    this.input.eases = this.settings.breathe;
    if (changes.breathe) this.input.makeRoom();
    if ('numbers' in changes || 'breathe' in changes) this.view.changed();
    else this.sync();
  }

  restart() {
    this.#setAside();
    this.game.start(this.settings);
    this.sync();
    this.view.announce(headline(this));
  }

  bringBack() {
    const saved = this.replaced;
    this.replaced = '';
    this.#setAside();
    this.game.load(saved);
    this.sync();
  }

  /**
   * Replays a record. If a move is wrong, `reading.error` says why and the moves before it stay.
   * @param {string} text
   */
  async read(text) {
    this.#setAside();
    this.adviser.forgetPosition();
    const onProgress = () => this.input.refresh();
    let isOvertaken = false;
    await this.reading.run(({ signal }) => {
      signal.addEventListener('abort', () => (isOvertaken = !this.reading.cancelled));
      return this.game.readRecord(text, { signal, onProgress });
    });
    if (isOvertaken) return;
    this.sync(!this.reading.error);
    if (this.reading.error) this.input.remark = { phrase: words.faultyRecord, isRefusal: true };
    this.input.makeRoom();
  }

  #setAside() {
    const hasReadersMove = this.state.total > (this.computer === 1 ? 1 : 0);
    if (hasReadersMove && !this.reading.isRunning) this.replaced = this.game.save();
    this.reading.stop();
    this.input.easing.rest();
    this.adviser.forgetReview();
    this.input.element?.showAll();
  }

  /**
   * Takes note of the move that has just been drawn.
   * @param {Remark} [remark]
   */
  moved(remark) {
    this.adviser.forgetReview();
    this.#notePosition();
    if (!this.state.over) this.input.remark = remark;
    const aside = this.input.remark ? this.view.t(this.input.remark.phrase) : '';
    this.view.announce(`${describeMove(this, this.state.played)} ${headline(this)}. ${aside}`);
  }

  /**
   * @param {Move} move
   * @param {Remark} [remark]
   */
  play(move, remark) {
    this.input.play(move);
    this.moved(remark);
  }

  /** @param {number} played */
  goTo(played) {
    if (this.reading.isRunning) return;
    this.game.goTo(played);
    this.sync();
    this.view.announce(`${this.view.t(words.atMove, { played, total: this.state.total })}. ${headline(this)}`);
  }

  /**
   * Where undo (-1) or redo (1) leads, if anywhere. Against the computer that is the reader's own turn.
   * @param {number} direction
   */
  destination(direction) {
    const { played, total } = this.state;
    const next = played + direction;
    const target = (next % 2) + 1 === this.computer && next !== total ? next + direction : next;
    return target >= 0 && target <= total ? target : undefined;
  }

  /** @param {number} direction */
  travel(direction) {
    const target = this.destination(direction);
    if (target !== undefined) this.goTo(target);
  }
}
