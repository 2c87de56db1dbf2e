// What changes the players, or puts another game on the board. The game that was there is set aside first.
import { headline } from './narration.js';
import { newSeats, STUDYING } from './seats.js';
import { lineThrough } from './tree.js';
import { controlWords as words } from './control-words.js';

/** @import { Settings } from './settings.js' */
/** @import SproutsView from './view.js' */

const NEW_GAME_SETTINGS = ['spots', 'brussels', 'misere', 'first'];

/**
 * @param {SproutsView} view
 * @param {Partial<Settings>} changes
 */
export function configure(view, changes) {
  const { match } = view;
  const { settings, seats, input, state } = match;
  const involvesLink = changes.opponent && [changes.opponent, seats.opponent].includes('link');
  if (involvesLink || NEW_GAME_SETTINGS.some((name) => name in changes)) return restart(view, changes);
  Object.assign(settings, changes);
  input.eases = settings.breathe;
  if ('numbers' in changes || 'breathe' in changes) {
    if (changes.breathe) input.makeRoom();
    view.changed();
  } else {
    if (changes.opponent && changes.opponent !== seats.opponent) {
      // In a game under way the reader keeps the move. Whoever joins it has no part in an ending already played.
      const isInherited = seats.isInherited || state.winner > 0 || state.played < state.total;
      match.seats = { ...newSeats(settings, view.host), ...(state.total > 0 && { side: state.turn, isInherited }) };
    }
    match.sync();
  }
}

/**
 * Sets the game aside, unless nobody has made anything of it.
 * @param {SproutsView} view
 */
function keepGame(view) {
  const { tree, computer, reading } = view.match;
  const isComputersAlone = computer === 1 && tree.children.length === 1 && tree.children[0].children.length === 0;
  const isBlank = !tree.comment && (tree.children.length === 0 || isComputersAlone);
  if (!reading.isRunning && (!isBlank || view.match.state.start || view.draft !== undefined)) view.setAside();
}

/**
 * Begins a new game. It starts from the same position as this one, unless the changes choose another.
 * @param {SproutsView} view
 * @param {Partial<Settings>} [changes]
 */
export function restart(view, changes = {}) {
  const { match } = view;
  const { settings, seats, game, state } = match;
  const position = 'spots' in changes || 'brussels' in changes ? '' : state.start;
  keepGame(view);
  match.clear();
  Object.assign(settings, changes);
  match.reading.error = view.draft = undefined;
  match.input.isArranging = settings.analysis = false;
  view.notes = [];
  const { spots, misere, brussels } = settings;
  game.start(position ? { position, misere } : { spots, misere, brussels });
  match.seats = newSeats(settings, view.host);
  if (settings.opponent === 'link') {
    const names = seats.opponent === 'link' ? [...state.names] : [view.host?.notebook.get('sprouts-name') ?? '', ''];
    const isSwapped = match.seats.side !== (seats.opponent === 'link' ? seats.side : 1);
    game.setNames(isSwapped ? [names[1], names[0]] : [names[0], names[1]]);
  }
  match.sync();
  view.announce(headline(match));
}

/**
 * Opens a record or a position that the reader has given.
 * @param {SproutsView} view
 * @param {string} text
 */
export async function replay(view, text) {
  view.draft = undefined;
  keepGame(view);
  view.openFolds.add('moves');
  await readText(view, text);
  if (view.draft !== undefined) return;
  view.match.input.element?.focus();
  view.querySelector('.status')?.scrollIntoView({ block: 'nearest' });
}

/**
 * A record is someone else's game, unless the page's author gave it as an opening to play on from.
 * @param {SproutsView} view
 * @param {string} text
 * @param {{ isAuthors?: boolean, step?: string, onShown?: (value: unknown) => void }} [options]
 */
export async function readText(view, text, { isAuthors = false, step, onShown } = {}) {
  const { match } = view;
  const { game, reading, settings } = match;
  const before = game.save();
  view.draft = text;
  view.notes = [];
  const seatPlayers = () => {
    const moves = lineThrough(game.tree());
    const isOpen = !game.state().names.some(Boolean) && !moves.at(-1)?.resignedTo;
    const isOpening = moves.length === 0 || (isAuthors && settings.opponent !== 'human' && isOpen);
    match.seats = isOpening ? newSeats(settings, view.host) : { ...STUDYING, recorded: moves.length };
  };
  // The game may be saved while it is still being drawn.
  const onReplaced = () => {
    seatPlayers();
    onShown?.(undefined);
  };
  const { isOvertaken, notes } = await match.read(text, onReplaced);
  onShown?.(undefined);
  if (isOvertaken) return;
  if (!reading.error || game.save() !== before) seatPlayers();
  if (/^\d+$/.test(step ?? '')) game.goTo(Number(step));
  view.notes = notes;
  if (reading.error || notes.length > 0) view.openFolds.add('moves');
  if (view.draft === text && !reading.error && !reading.cancelled) view.draft = undefined;
  match.sync({ mayReply: !reading.error });
  if (reading.error) match.input.remark = { phrase: words.faultyRecord, isRefusal: true };
}

/**
 * A record can be pasted straight onto the board.
 * @param {SproutsView} view
 * @param {ClipboardEvent} event
 */
export function paste(view, event) {
  const text = event.clipboardData?.getData('text').trim();
  if (!text || /** @type {Element} */ (event.target).matches('input, textarea')) return;
  event.preventDefault();
  replay(view, text);
}
