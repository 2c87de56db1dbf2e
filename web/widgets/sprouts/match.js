import { Job } from '../shared/job.js';
import { Adviser } from './adviser.js';
import { Breath } from './breath.js';
import { Joining } from './joining.js';
import { describeMove, describeWay, headline } from './narration.js';
import { words } from './words.js';

/** @import { Phrase, Values } from '../../api/core/language.js' */
/** @import { GameState, ListedMove, Move, Picture, PlayedMove, SproutsGame } from '../../api/sprouts/game/types.js' */
/** @import { Settings } from './settings.js' */
/** @import SproutsView from './view.js' */
/** @typedef {{ phrase: Phrase, values?: Values, isRefusal?: boolean }} Remark */

/** A game at the table: whose turn it is, the move being chosen, and what there is to say. */
export class Match {
  /** @type {Joining | undefined} */
  joining;
  /**
   * The line under the headline, until the next move.
   * @type {Remark | undefined}
   */
  remark;
  /** The move to show being drawn, or 0. */
  growing = 0;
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
    /** @type {GameState} */
    this.state = game.state();
    /** @type {Picture} */
    this.picture = game.picture();
    /** @type {PlayedMove[]} */
    this.history = [];
    this.breath = new Breath(this);
    /** @type {Adviser} */
    this.adviser = new Adviser(this);
    /** @type {Job} */
    this.reading = new Job(view);
    view.signal.addEventListener('abort', () => {
      game.close();
      this.adviser.close();
    });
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

  /**
   * @param {Remark | undefined} remark
   * @param {boolean} [isSpoken]
   */
  say(remark, isSpoken = true) {
    this.remark = remark;
    if (remark && isSpoken) this.view.announce(this.view.t(remark.phrase, remark.values));
    this.view.requestUpdate();
  }

  /** Shows the drawing as it now is. */
  redraw() {
    this.picture = this.game.picture();
    this.view.board?.requestUpdate();
  }

  /** Catches up with a new position, and lets the computer move if it should. */
  sync(mayReply = true) {
    this.state = this.game.state();
    this.history = this.game.history();
    const { spots, misere, brussels, played, total, winner, over, position } = this.state;
    Object.assign(this.settings, { spots, misere, brussels });
    this.joining = this.remark = undefined;
    this.growing = 0;
    this.adviser.forgetPosition();
    this.redraw();
    this.breath.resume();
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
    if (changes.breathe) this.breath.unsettle();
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
    this.joining = undefined;
    const onProgress = () => {
      this.state = this.game.state();
      this.redraw();
    };
    let isOvertaken = false;
    await this.reading.run(({ signal }) => {
      signal.addEventListener('abort', () => (isOvertaken = !this.reading.cancelled));
      return this.game.readRecord(text, { signal, onProgress });
    });
    if (isOvertaken) return;
    this.sync(!this.reading.error);
    if (this.reading.error) this.remark = { phrase: words.faultyRecord, isRefusal: true };
    this.breath.unsettle();
  }

  #setAside() {
    const hasReadersMove = this.state.total > (this.computer === 1 ? 1 : 0);
    if (hasReadersMove && !this.reading.isRunning) this.replaced = this.game.save();
    this.reading.stop();
    this.breath.rest();
    this.adviser.forgetReview();
    this.view.board?.camera.showAll();
  }

  /**
   * Takes note of the move that has just been drawn.
   * @param {Remark} [remark]
   */
  moved(remark) {
    this.adviser.forgetReview();
    this.sync();
    if (!this.state.over) this.remark = remark;
    this.breath.unsettle();
    const aside = this.remark ? this.view.t(this.remark.phrase) : '';
    this.view.announce(`${describeMove(this, this.state.played)} ${headline(this)}. ${aside}`);
  }

  /**
   * @param {Move} move
   * @param {Remark} [remark]
   */
  play(move, remark) {
    this.game.play(move);
    this.moved(remark);
    this.growing = this.state.played;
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

  /**
   * Takes a tapped spot as the next step of a move made without drawing.
   * @param {number} spot
   */
  pick(spot) {
    const { joining, game } = this;
    if (!this.isReadersTurn) return;
    if (joining?.way && joining.movable.includes(spot)) {
      joining.switchSide(spot);
      return this.say(describeWay(joining.way));
    }
    if (joining && !joining.way && joining.reachable.includes(spot)) {
      const ways = game.moves({ from: joining.from, to: spot }).moves;
      // A second tap on one spot may be a change of mind, so a loop is always confirmed.
      if (ways.length === 1 && spot !== joining.from) return this.play(ways[0]);
      joining.offer(ways);
      return this.stepWay(0);
    }
    const { playable, lives } = this.picture.spots[spot - 1];
    if (joining && !joining.way) {
      const phrase = spot === joining.from ? words['loop-needs-two'] : lives ? words.apart : words['end-full'];
      return this.say({ phrase, isRefusal: true });
    }
    if (!playable) return this.say({ phrase: lives ? words.stranded : words['start-full'], isRefusal: true });
    this.joining = new Joining(game, spot);
    this.breath.resume();
    this.say({ phrase: words.picked, values: { spot } });
  }

  /** @param {number} by */
  stepWay(by) {
    const { joining, view } = this;
    if (!joining?.way) return;
    if (by) joining.step(by);
    const remark = describeWay(joining.way);
    this.say(remark, false);
    const place = view.t(words.way, { index: joining.index + 1, count: joining.ways.length });
    view.announce(`${place}. ${view.t(remark.phrase, remark.values)}`);
  }

  cancelJoining() {
    if (!this.joining) return;
    this.joining = undefined;
    this.breath.resume();
    this.say(undefined);
  }

  /** @param {ListedMove} move */
  suggest(move) {
    this.joining = new Joining(this.game, move.from);
    this.joining.isHint = true;
    this.joining.offer([move]);
    this.redraw();
  }
}
