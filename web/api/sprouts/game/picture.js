// Unpacks the floats of core/sprouts/board/report/report.h.
import { smoothPath } from './path.js';

/** @import { Curve, Picture, Point, Preview, Region } from './types.js' */

const FRAME = 'M0 0H1000V1000H0';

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
 * Gives regions their paths. These cost more than all the rest and many callers want only points, so they are getters.
 * @param {Omit<Region, 'path'>[]} regions
 * @param {Curve[]} curves
 * @returns {Region[]}
 */
export function withCurves(regions, curves) {
  /** @param {number[]} walk */
  const outline = (walk) =>
    walk
      .map((curve) => smoothPath(curve < 0 ? [...curves[~curve].points].reverse() : curves[curve].points))
      .join('')
      .replace(/(?!^)M/g, 'L');
  return regions.map(({ lives, isOuter, walks }) => ({
    lives,
    isOuter,
    walks,
    get path() {
      return [...(isOuter ? [FRAME] : []), ...walks.map(outline), ''].join('Z');
    },
  }));
}

/** @param {Region[]} regions */
export const finishedPath = (regions) =>
  regions.map((region) => (region.lives < 2 && !region.isOuter ? region.path : '')).join('');

/**
 * @param {Uint8Array} bytes
 * @returns {Picture}
 */
export function readPicture(bytes) {
  const { next, list, point } = floatReader(bytes);
  const spots = list((index) => {
    const spot = { id: index + 1, x: next(), y: next(), lives: next(), playable: next() > 0 };
    const facing = next();
    return Number.isNaN(facing) ? spot : { ...spot, facing };
  });
  const arms = list(() => ({ spot: next(), x: next(), y: next() }));
  const curves = list(() => ({
    from: next(),
    to: next(),
    move: next(),
    points: list(point),
    get path() {
      return smoothPath(this.points);
    },
  }));
  const boundaries = list(() => ({ region: next(), walk: list(next) }));
  const outer = next();
  const shapes = list((index) => ({
    lives: next(),
    isOuter: index === outer,
    walks: boundaries.filter(({ region, walk }) => region === index && walk.length).map(({ walk }) => walk),
  }));
  const regions = withCurves(shapes, curves);
  return {
    spots,
    arms,
    curves,
    regions,
    spotRadius: Math.round(next() * 10) / 10,
    get finished() {
      return finishedPath(regions);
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
