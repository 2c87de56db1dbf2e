import { instantiateCore } from '../../core/core.js';
import { decodeText } from '../../core/encoding.js';
import { gameMessages } from './messages.js';
import { readPicture, readPreview } from './picture.js';

/** @import { SyncCore } from '../../core/core.js' */
/** @import { GameOptions, Move, Point, SproutsGame, StrokeCheck, StrokeReason } from './types.js' */

const BOARD = { url: new URL('../../../../build/wasm/sprouts-board.wasm', import.meta.url), messages: gameMessages };

/** @type {(StrokeReason | null)[]} In the order of BoardReason, where the hopeless ones come last. */
const REASONS = [null, 'no-start', 'start-full', 'no-end', 'end-full', 'loop-needs-two', 'too-tight'];
const HOPEFUL_REASONS = REASONS.length;
REASONS.push('crosses-curve', 'crosses-itself', 'touches-spot', 'off-board', 'too-long');

const GRID_STEPS_PER_UNIT = 64;
/** Enough to keep a game roomy when nobody is watching it move. */
export const RELAX_STEPS_BETWEEN_MOVES = 16;
const SLICE_MS = 12;

/**
 * Opens a game of Sprouts or Brussels Sprouts, with its drawing.
 * @param {GameOptions} [options]
 * @returns {Promise<SproutsGame>}
 */
export async function openSproutsGame(options) {
  /** @type {SyncCore | undefined} */
  let core = await instantiateCore(BOARD);
  /** Counts the changes of position, so that a record being read notices that the game was taken from it. */
  let changes = 0;

  /** @type {SyncCore['call']} */
  function call(name, input, ...numbers) {
    if (!core) throw new DOMException('The game was closed.', 'AbortError');
    return core.call(`game_${name}`, input, ...numbers);
  }

  /** @type {SyncCore['call']} */
  function change(...request) {
    const reply = call(...request);
    changes++;
    return reply;
  }

  /**
   * @param {Point[]} points
   * @param {number} reach
   * @param {boolean} play
   * @returns {StrokeCheck}
   */
  function stroke(points, reach, play) {
    const { reason, x, y, ...spots } = call('stroke', new Float32Array(points.flat()), reach, +play);
    if (!reason) {
      changes += +play;
      return { status: 'ready', reason: null, at: null, ...spots };
    }
    const hopeless = reason >= HOPEFUL_REASONS || REASONS[reason]?.includes('start');
    const at = [x / GRID_STEPS_PER_UNIT, y / GRID_STEPS_PER_UNIT];
    return { status: hopeless ? 'illegal' : 'open', reason: REASONS[reason], at, ...spots };
  }

  /**
   * @param {Move} move
   * @returns {Parameters<SyncCore['call']>}
   */
  const moveRequest = ({ from, to, corners, left }) => ['move', new Int32Array(left), from, to, corners[0], corners[1]];

  /** @type {SproutsGame['readRecord']} */
  async function readRecord(text, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    change('read_heading', decodeText(text));
    const ours = changes;
    let sliceEnd = performance.now() + SLICE_MS;
    function stopIfUnwanted() {
      signal?.throwIfAborted();
      if (changes !== ours) throw new DOMException('The game changed while a record was read.', 'AbortError');
    }
    /** @param {number} steps */
    async function relaxInSlices(steps) {
      for (let step = 0; step < steps && !game.relax(); step++) {
        if (performance.now() < sliceEnd) continue;
        await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
        stopIfUnwanted();
        sliceEnd = performance.now() + SLICE_MS;
      }
    }
    for (let played = 1; !call('read_move').done; played++) {
      await relaxInSlices(RELAX_STEPS_BETWEEN_MOVES);
      stopIfUnwanted();
      onProgress?.(played);
      stopIfUnwanted();
    }
    await relaxInSlices(Infinity);
  }

  /** @type {SproutsGame} */
  const game = {
    start: ({ spots = 3, misere, brussels } = {}) => void change('start', null, spots, +!!misere, +!!brussels),
    state: () => call('state'),
    picture: () => readPicture(call('picture').bytes),
    checkStroke: (points, reach = 30) => stroke(points, reach, false),
    playStroke: (points, reach = 30) => stroke(points, reach, true),
    reachable: (spot) => call('reachable', null, spot).reachable,
    moves: ({ from = 0, to = 0, limit = 5000 } = {}) => call('moves', null, from, to, limit),
    randomMove(seed) {
      const move = call('random_move', null, seed);
      return move.corners ? move : null;
    },
    preview: (move) => readPreview(call(...moveRequest(move), 1).bytes),
    play: (move) => void change(...moveRequest(move), 0),
    relax: (steps = 1) => call('relax', null, steps).done,
    drag: (spot, x, y) => call('drag', null, spot, x, y).done,
    goTo: (played) => void change('go_to', null, played),
    undo: () => game.goTo(game.state().played - 1),
    redo: () => game.goTo(game.state().played + 1),
    history: () => call('history').moves,
    positionAt: (played) => call('position_at', null, played).position,
    record: () => decodeText(call('write_record').bytes),
    readRecord,
    save: () => decodeText(call('save').bytes),
    load: (saved) => void change('load', saved.trim()),
    close: () => (core = undefined),
  };
  game.start(options);
  return game;
}
