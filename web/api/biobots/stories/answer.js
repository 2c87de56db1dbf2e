import { say } from '../../core/language.js';
import { disc } from '../../scene/shapes.js';
import { roomCaptions as words } from '../captions.js';

/** @import { Pen } from '../pen.js' */
/** @import { BiobotsRoom, Trace } from '../room.js' */
/** @import { Story } from '../scene.js' */
/** @typedef {Trace & { square: number[] }} SquareTrace */

/** A stuck area thinner than this is lost beside the wall that makes it. */
const HIDDEN_BELOW_PX = 5;
const RING_PX = 8;

/**
 * Rings round the stuck areas that are too small to see. Of several that are close together, one is ringed.
 * @type {(pen: Pen, pockets: Uint32Array) => string}
 */
function pocketRings({ camera }, pockets) {
  const rings = new Map();
  for (let i = 0; i < pockets.length; i += 6) {
    const width = (pockets[i + 2] - pockets[i] + 1) * camera.scaleX;
    const height = (pockets[i + 3] - pockets[i + 1] + 1) * camera.scaleY;
    const [x, y] = [camera.pixelX(pockets[i + 4] + 0.5), camera.pixelY(pockets[i + 5] + 0.5)];
    const isInSight = camera.shows({ x: Math.round(x), y: Math.round(y) });
    const cell = Math.round(x / RING_PX / 2) * 1e4 + Math.round(y / RING_PX / 2);
    if (Math.min(width, height) < HIDDEN_BELOW_PX && isInSight && !rings.has(cell))
      rings.set(cell, disc(x, y, RING_PX));
  }
  return [...rings.values()].join('');
}

/** @type {(pen: Pen, trace: SquareTrace) => import('../scene.js').Shapes} */
function traceShapes(pen, { kind, path, reach, walls, square }) {
  const corners = Array.from({ length: path.length / 2 }, (_, i) => path.subarray(2 * i));
  return [pen.shade(reach), pen.ring(walls), pen.line(corners), kind !== 'wall' && pen.robot(square)];
}

/**
 * The bare room, and then its stuck squares. A trace shows at both steps.
 * @type {(room: BiobotsRoom, trace?: SquareTrace) => Story}
 */
export const answerStory = ({ stuck, pockets }, trace) => ({
  lastStep: 1,
  layers(pen, step) {
    const rings = step === 1 && pockets ? pocketRings(pen, pockets) : '';
    const ringed = rings ? [pen.stroke(rings, pen.palette.paper, 2.4), pen.stroke(rings, pen.palette.accent, 1.2)] : [];
    if (rings) ringed[1].attributes.class = 'pockets';
    return { stuck: step, over: [...ringed, ...(trace ? traceShapes(pen, trace) : [])] };
  },
  sentence(step, language) {
    if (!trace) return say(step ? words[stuck ? 'someStuck' : 'noneStuck'] : words.question, language, { stuck });
    const [x, y] = trace.square;
    return say(words[trace.kind], language, { x, y, count: trace.walls.length / 4 });
  },
});
