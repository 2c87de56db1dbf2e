// Unpacks the floats of core/sprouts/board/report.h.
import { smoothPath } from './path.js';

/** @import { Picture, Point, Preview } from './types.js' */

/** @param {Uint8Array} bytes */
function floatReader(bytes) {
  const floats = new Float32Array(bytes.buffer);
  let offset = 0;
  const next = () => floats[offset++];
  /** @type {<Item>(read: (index: number) => Item) => Item[]} */
  const list = (read) => Array.from({ length: next() }, (_, index) => read(index));
  /** @returns {Point} */
  const point = () => [next(), next()];
  return { next, list, point };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Picture}
 */
export function readPicture(bytes) {
  const { next, list, point } = floatReader(bytes);
  const spots = list((index) => ({ id: index + 1, x: next(), y: next(), lives: next(), playable: next() > 0 }));
  const arms = list(() => ({ spot: next(), x: next(), y: next() }));
  const curves = list((index) => ({
    from: next(),
    to: next(),
    move: (index >> 1) + 1,
    points: list(point),
    get path() {
      return smoothPath(this.points);
    },
  }));
  const outlines = list(() => list(point));
  return {
    spots,
    arms,
    curves,
    spotRadius: Math.round(next() * 10) / 10,
    // Paths cost more than all the rest, and many callers want only the points.
    get finished() {
      return outlines.map((outline) => `${smoothPath([...outline, outline[0]])}Z`).join('');
    },
  };
}

/**
 * @param {Uint8Array} bytes
 * @returns {Preview}
 */
export function readPreview(bytes) {
  const { list, point } = floatReader(bytes);
  const spot = point();
  const points = list(point);
  return { spot, points, path: smoothPath(points) };
}
