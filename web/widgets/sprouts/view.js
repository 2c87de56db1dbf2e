import { html, nothing } from 'lit';
import { openSproutsGame } from '../../api/sprouts/game/game.js';
import { View } from '../shared/view.js';
import { actions, reviewReport } from './actions.js';
import { boardStyles } from './board/styles.js';
import { gameMarkup } from './markup.js';
import { Match } from './match.js';
import { mathematics } from './mathematics.js';
import { describeGame, describeMove, headline } from './narration.js';
import { OnDemand } from './on-demand.js';
import { newSeats, ownDevices, readSeats, STUDYING } from './seats.js';
import { mainSettings, settingsPanel } from './settings-panel.js';
import { readSettings } from './settings.js';
import { remarkLine, turnLine } from './status.js';
import { followStepKeys } from './stepping.js';
import { styles } from './styles.js';
import { flatten, lineThrough } from './tree.js';
import { words } from './words.js';

/** @import { SobremesaError } from '../../api/core/error.js' */
/** @import { Opening, State } from '../shared/view.js' */
/** @import { Friend } from './friend/friend.js' */
/** @import { Settings } from './settings.js' */

const NEW_GAME_SETTINGS = ['spots', 'brussels', 'misere', 'first'];
const KNOWS_THE_RULES = 'sprouts-knows-the-rules';

/** A game of Sprouts: for two people, against the computer, by link, or to study. */
export default class SproutsView extends View {
  static version = 2;
  static styles = [styles, boardStyles];

  /** @type {(state: State, older: State) => boolean} A game by link holds its own earlier links. */
  static supersedes = ({ seats, moves }, older) =>
    Boolean(seats?.id) && seats.id === older.seats?.id && !older.draft && String(moves).startsWith(older.moves);

  match = /** @type {Match} */ (/** @type {unknown} */ (undefined));
  /**
   * A record that has been typed or given, and is not simply the game on the board.
   * @type {string | undefined}
   */
  draft;
  /**
   * How the last record was read.
   * @type {SobremesaError[]}
   */
  notes = [];
  #showsMoves = false;
  #showsRules = false;
  #isTeaching = false;
  /** @type {string[]} */
  #refusedAttributes = [];
  #movesPanel = new OnDemand(this, () => import('./moves/panel.js'));
  #lessons = new OnDemand(this, () => import('./tutorial/tutorial.js'));
  #friend = new OnDemand(this, async () => new (await import('./friend/friend.js')).Friend(this));
  #study = new OnDemand(this, async () => {
    const { Study } = await import('./study/study.js');
    return (this.match.study = new Study(this.match));
  });

  /** @param {Opening} opening */
  async open({ input, attributes, state }) {
    const { settings, refused } = readSettings(state ?? attributes);
    const { spots, misere, brussels } = settings;
    const game = await openSproutsGame({ spots, misere, brussels, variations: true });
    if (this.signal.aborted) return game.close();
    if (state?.game !== undefined) game.load(String(state.game));
    this.match = new Match(this, game, settings, readSeats(state?.seats));
    followStepKeys(this.match);
    this.addEventListener('paste', (event) => this.#paste(event));
    this.#refusedAttributes = state ? [] : refused;
    if (typeof state?.draft === 'string') this.draft = state.draft;
    const { seats } = this.match;
    this.#showsMoves = seats.opponent === 'nobody' || this.draft !== undefined;
    const text = state ? '' : input.trim() || attributes.position;
    if (text) this.#read(text, { isAuthors: true, step: attributes.step });
    else if (seats.opponent === 'link' && !ownDevices(this.host).includes(String(seats.device))) this.#arrive();
    else this.match.sync();
  }

  /** A game by link that comes from another browser opens on the side that is to move. */
  #arrive() {
    const { match } = this;
    const line = lineThrough(match.tree);
    match.game.select(line.at(-1)?.path ?? []);
    Object.assign(match.seats, { side: (line.length % 2) + 1, sent: line.length, device: ownDevices(this.host)[0] });
    match.sync({ grows: true });
    match.input.makeRoom();
    if (match.isContest && line.length > 0) {
      match.input.say({ phrase: words.arrived, values: { move: describeMove(match) } });
    }
  }

  save() {
    const { settings, game, seats, tree } = this.match;
    const moves = seats.opponent === 'link' ? flatten(tree) : undefined;
    return { v: SproutsView.version, ...settings, seats, game: game.save(), moves, draft: this.draft };
  }

  get isStale() {
    return this.match.reading.isRunning;
  }

  async picture() {
    return (await import('./picture.js')).boardFile(this.match);
  }

  description() {
    return describeGame(this.match);
  }

  exports() {
    const contents = () => `${this.match.game.record({ whole: true })}\n`;
    return [{ label: this.t(words.recordFile), name: 'sprouts.txt', contents }];
  }

  /** @type {View['markup']} */
  markup({ figure }) {
    return gameMarkup(this.match, figure);
  }

  positionChanged() {
    const { settings, state, game, isContest } = this.match;
    const { spots, misere, brussels, start, played, winner, over, position } = state;
    Object.assign(settings, { misere, brussels }, !start && { spots }, isContest && { analysis: false });
    if (over && this.match.computer) this.host?.notebook.set(KNOWS_THE_RULES, true);
    this.report({ played, over, winner, position, record: game.record() });
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    const { match } = this;
    const { settings, seats, input, state } = match;
    const involvesLink = changes.opponent && [changes.opponent, seats.opponent].includes('link');
    if (involvesLink || NEW_GAME_SETTINGS.some((name) => name in changes)) return this.restart(changes);
    Object.assign(settings, changes);
    input.eases = settings.breathe;
    if ('numbers' in changes || 'breathe' in changes) {
      if (changes.breathe) input.makeRoom();
      this.changed();
    } else {
      if (changes.opponent && changes.opponent !== seats.opponent) {
        // In a game under way the reader keeps the move. Whoever joins it has no part in an ending already played.
        const isInherited = seats.isInherited || state.winner > 0 || state.played < state.total;
        match.seats = { ...newSeats(settings, this.host), ...(state.total > 0 && { side: state.turn, isInherited }) };
      }
      match.sync();
    }
  }

  /** Sets the game aside, unless nobody has made anything of it. */
  #keepGame() {
    const { tree, computer, reading } = this.match;
    const isComputersAlone = computer === 1 && tree.children.length === 1 && tree.children[0].children.length === 0;
    const isBlank = !tree.comment && (tree.children.length === 0 || isComputersAlone);
    if (!reading.isRunning && (!isBlank || this.match.state.start || this.draft !== undefined)) this.setAside();
  }

  /**
   * Begins a new game. It starts from the same position as this one, unless the changes choose another.
   * @param {Partial<Settings>} [changes]
   */
  restart(changes = {}) {
    const { match } = this;
    const { settings, seats, game, state } = match;
    const position = 'spots' in changes || 'brussels' in changes ? '' : state.start;
    this.#keepGame();
    match.clear();
    Object.assign(settings, changes);
    match.reading.error = this.draft = undefined;
    match.input.isArranging = settings.analysis = false;
    this.notes = [];
    const { spots, misere, brussels } = settings;
    game.start(position ? { position, misere } : { spots, misere, brussels });
    match.seats = newSeats(settings, this.host);
    if (settings.opponent === 'link') {
      const names = seats.opponent === 'link' ? [...state.names] : [this.host?.notebook.get('sprouts-name') ?? '', ''];
      const isSwapped = match.seats.side !== (seats.opponent === 'link' ? seats.side : 1);
      game.setNames(isSwapped ? [names[1], names[0]] : [names[0], names[1]]);
    }
    match.sync();
    this.announce(headline(match));
  }

  /**
   * Opens a record or a position that the reader has given.
   * @param {string} text
   */
  async replay(text) {
    this.draft = undefined;
    this.#keepGame();
    this.#showsMoves = true;
    await this.#read(text);
    if (this.draft !== undefined) return;
    this.match.input.element?.focus();
    this.querySelector('.status')?.scrollIntoView({ block: 'nearest' });
  }

  /**
   * A record is someone else's game, unless the page's author gave it as an opening to play on from.
   * @param {string} text
   * @param {{ isAuthors?: boolean, step?: string }} [options]
   */
  async #read(text, { isAuthors = false, step } = {}) {
    const { match } = this;
    const { game, reading, settings } = match;
    const before = game.save();
    this.draft = text;
    this.notes = [];
    const seatPlayers = () => {
      const moves = lineThrough(game.tree());
      const isOpen = !game.state().names.some(Boolean) && !moves.at(-1)?.resignedTo;
      const isOpening = moves.length === 0 || (isAuthors && settings.opponent !== 'human' && isOpen);
      match.seats = isOpening ? newSeats(settings, this.host) : { ...STUDYING, recorded: moves.length };
    };
    // The game is replaced at once, and may be saved while it is still being drawn.
    const drawing = match.read(text);
    if (game.save() !== before) seatPlayers();
    const { isOvertaken, notes } = await drawing;
    if (isOvertaken) return;
    if (!reading.error) seatPlayers();
    if (/^\d+$/.test(step ?? '')) game.goTo(Number(step));
    this.notes = notes;
    if (reading.error || notes.length > 0) this.#showsMoves = true;
    if (this.draft === text && !reading.error && !reading.cancelled) this.draft = undefined;
    match.sync({ mayReply: !reading.error });
    if (reading.error) match.input.remark = { phrase: words.faultyRecord, isRefusal: true };
  }

  /**
   * A record can be pasted straight onto the board.
   * @param {ClipboardEvent} event
   */
  #paste(event) {
    const text = event.clipboardData?.getData('text').trim();
    if (!text || /** @type {Element} */ (event.target).matches('input, textarea')) return;
    event.preventDefault();
    this.replay(text);
  }

  /** On an empty board the offer takes the place of the arrows, which have nowhere to go. */
  get offersTutorial() {
    const { total, start, brussels } = this.match.state;
    return total === 0 && !start && !brussels && !this.host?.notebook.get(KNOWS_THE_RULES);
  }

  teach(isTeaching = true) {
    this.#isTeaching = isTeaching;
    if (!isTeaching) this.host?.notebook.set(KNOWS_THE_RULES, true);
    this.requestUpdate();
    this.updateComplete.then(() => isTeaching || this.match.input.element?.focus());
  }

  /** @param {(friend: Friend) => unknown} show */
  friendPanel(show) {
    return this.match.seats.opponent === 'link' ? this.#friend.render(show) : nothing;
  }

  #folds() {
    /** @type {(set: (isOpen: boolean) => void) => (event: { target: HTMLDetailsElement }) => void} */
    const onToggle = (set) => (event) => {
      set(event.target.open);
      this.requestUpdate();
    };
    const moves = () => html`<sobremesa-sprouts-moves .view=${this}></sobremesa-sprouts-moves>`;
    return html`<details .open=${this.#showsMoves} @toggle=${onToggle((isOpen) => (this.#showsMoves = isOpen))}>
        <summary>${this.t(words.moves)}</summary>
        ${this.#showsMoves ? this.#movesPanel.render(moves) : nothing}
      </details>
      ${settingsPanel(this)}
      <details .open=${this.#showsRules} @toggle=${onToggle((isOpen) => (this.#showsRules = isOpen))}>
        <summary>${this.t(words.howToPlay)}</summary>
        ${this.#showsRules ? this.#lessons.render(({ rules }) => rules(this)) : nothing}
      </details>`;
  }

  render() {
    const { match } = this;
    const { settings, state, reading } = match;
    const refused = this.#refusedAttributes.join(' ');
    const tutorial = () =>
      html`<sobremesa-sprouts-tutorial @done=${() => this.teach(false)}></sobremesa-sprouts-tutorial>`;
    const isTeaching = this.#isTeaching && Boolean(this.#lessons.value);
    const table = () =>
      html`<div class="table">
        <div class="status">
          <p class="turn">
            ${turnLine(match)}
            <button class=${state.over && !match.hasUnsentMove ? 'primary' : ''} @click=${() => this.restart()}>
              ${this.t(words.newGame)}
            </button>
          </p>
          ${remarkLine(match)}
        </div>
        ${match.input.board({ ...match.marks, numbers: settings.numbers || this.#showsMoves })}
        <div class="side stack">
          ${actions(this)} ${this.friendPanel((friend) => friend.render())} ${reviewReport(match)}
          ${settings.analysis ? this.#study.render((study) => study.render()) : mathematics(match)}
          ${refused ? html`<p class="error">${this.t(words.refusedAttributes, { refused })}</p>` : nothing}
          ${reading.render('')} ${match.isContest && state.total ? nothing : mainSettings(this)} ${this.#folds()}
        </div>
      </div>`;
    return html`${this.#isTeaching ? this.#lessons.render(tutorial) : nothing}${isTeaching ? nothing : table()}`;
  }
}
