import { escapeMarkup } from '../../core/markup.js';

/** @import { Ending, Picture, Spot } from './types.js' */

const PAPER = '#fdfaf3';
const INK = '#2b2722';
const FADED = '#8a8378';
const FINISHED = '#f1ebdd';
const PLAYERS = ['#1f5fa8', '#b8442a'];

/** @param {number} value */
const short = (value) => Math.round(value * 10) / 10;

/**
 * A spot is solid while it has a life. At the end a survivor gets a ring, and a pharisee is a square.
 * @param {Spot} spot
 * @param {number} radius
 * @param {Ending | null | undefined} ending
 */
function spotMark({ id, x, y, lives }, radius, ending) {
  const centre = `cx="${short(x)}" cy="${short(y)}"`;
  const hollow = `fill="${PAPER}" stroke="${INK}"`;
  if (ending?.pharisees.includes(id)) {
    const half = 0.7 * radius;
    return `<rect x="${short(x - half)}" y="${short(y - half)}" width="${short(2 * half)}" height="${short(2 * half)}" ${hollow}/>`;
  }
  if (!lives) return `<circle ${centre} r="${short(0.7 * radius)}" ${hollow}/>`;
  const ring = ending ? `<circle ${centre} r="${short(1.5 * radius)}" ${hollow}/>` : '';
  return `${ring}<circle ${centre} r="${radius}" fill="${INK}"/>`;
}

/**
 * A spot's number, set in the direction that is farthest from its curves.
 * @param {Spot} spot
 * @param {Picture} picture
 * @param {number} size
 */
function spotLabel({ id, x, y }, { curves, arms, spotRadius }, size) {
  const near = [
    ...curves.flatMap(({ from, to, points }) => [
      ...(from === id ? [points[1]] : []),
      ...(to === id ? [points[points.length - 2]] : []),
    ]),
    ...arms.filter((arm) => arm.spot === id).map((arm) => [arm.x, arm.y]),
  ];
  const angles = near.map(([toX, toY]) => Math.atan2(toY - y, toX - x)).sort((one, other) => one - other);
  const gaps = angles.map((angle, index) => (angles[index + 1] ?? angles[0] + 2 * Math.PI) - angle);
  const widest = gaps.indexOf(Math.max(...gaps));
  const angle = widest < 0 ? -Math.PI / 4 : angles[widest] + gaps[widest] / 2;
  const distance = 1.5 * spotRadius + 0.75 * size;
  return `<text x="${short(x + distance * Math.cos(angle))}" y="${short(y + distance * Math.sin(angle) + 0.35 * size)}">${id}</text>`;
}

/**
 * A picture as a standalone SVG file. The first player's curves are blue, and the second's red and thinner.
 * @param {Picture} picture
 * @param {{ title?: string, ending?: Ending | null, numbers?: boolean }} [options]
 */
export function sproutsSvg(picture, { title = 'Sprouts', ending, numbers = true } = {}) {
  const { spots, curves, arms, finished, spotRadius } = picture;
  const pen = short(Math.min(4.5, 1.5 + 14 / Math.sqrt(spots.length)));
  const textSize = short(Math.min(22, 5 + 64 / Math.sqrt(spots.length)));
  const armPath = arms.map(
    ({ spot, x, y }) => `M${short(spots[spot - 1].x)} ${short(spots[spot - 1].y)}L${short(x)} ${short(y)}`,
  );
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" width="1000" height="1000" role="img">',
    `<title>${escapeMarkup(title)}</title>`,
    `<rect width="1000" height="1000" fill="${PAPER}"/>`,
    finished && `<path d="${finished}" fill="${FINISHED}" fill-rule="evenodd"/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ...curves.map(
      ({ path, move }) =>
        `<path d="${path}" stroke="${PLAYERS[(move + 1) % 2]}" stroke-width="${move % 2 ? pen : short(0.7 * pen)}"/>`,
    ),
    arms.length ? `<path d="${armPath.join('')}" stroke="${INK}" stroke-width="${pen}"/>` : '',
    `</g>\n<g stroke-width="${short(pen / 2)}">`,
    ...(arms.length ? [] : spots.map((spot) => spotMark(spot, spotRadius, ending))),
    `</g>\n<g font-family="Georgia, serif" font-size="${textSize}" text-anchor="middle" fill="${FADED}">`,
    ...(numbers ? spots.map((spot) => spotLabel(spot, picture, textSize)) : []),
    '</g>\n</svg>\n',
  ]
    .filter(Boolean)
    .join('\n');
}
