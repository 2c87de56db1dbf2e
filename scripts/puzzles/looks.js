// Whether a position makes a clear picture.

/** @import { Picture } from '../../web/api/sprouts/game/types.js' */

/** In board units. On a phone a board unit is a third of a pixel, and a finger needs about 40 pixels. */
const LEAST = { betweenLiveSpots: 120, betweenSpots: 70, spotToCurve: 45 };
/** Spots that take no part in the game are only clutter. */
const MOST_IDLE_SPOTS = 7;

/** @param {Picture} picture */
export function isPleasant({ spots, curves }) {
  if (spots.filter(({ playable }) => !playable).length > MOST_IDLE_SPOTS) return false;
  return spots.every((spot) => {
    const isClear = (/** @type {number[]} */ [x, y], /** @type {number} */ least) =>
      Math.hypot(x - spot.x, y - spot.y) >= least;
    const foreign = curves.filter(({ from, to }) => from !== spot.id && to !== spot.id);
    return (
      foreign.every(({ points }) => points.every((point) => isClear(point, LEAST.spotToCurve))) &&
      spots.every(
        ({ id, x, y, playable }) =>
          id === spot.id || isClear([x, y], playable && spot.playable ? LEAST.betweenLiveSpots : LEAST.betweenSpots),
      )
    );
  });
}
