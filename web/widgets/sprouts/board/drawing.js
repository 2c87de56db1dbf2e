import { nothing, svg } from 'lit';

import { boardWords as words } from './words.js';

/** @import { Ending, Picture, Point, Spot } from '../../../api/sprouts/game/types.js' */
/** @import { Board } from './board.js' */
/** @import { Marks } from './marks.js' */

const LABEL_PX = 12;
/** A spot is as large as suits a thumb, unless there are too many for that. */
const RADIUS_PX = { least: 2.5, most: 6.5 };
/** On a board this crowded for its size, leaves would only hide the curves. */
const LEAST_RADIUS_FOR_LEAVES_PX = 3.5;
/** Pointing right, from a spot of radius 1. */
const LEAF = 'M.6 0C1.1-1.1 2.3-.9 2.9 0 2.3.9 1.1 1.1.6 0';

/** @param {number} move */
export const playerOf = (move) => 2 - (move % 2);

/**
 * The directions in which each spot's curves and arms leave it.
 * @param {Picture} picture
 */
function exits({ spots, curves, arms }) {
  const angles = spots.map(() => /** @type {number[]} */ ([]));
  /** @type {(id: number, point: Point) => void} */
  const add = (id, [x, y]) => angles[id - 1].push(Math.atan2(y - spots[id - 1].y, x - spots[id - 1].x));
  for (const { from, to, points } of curves) {
    add(from, points[1]);
    add(to, points[points.length - 2]);
  }
  for (const { spot, x, y } of arms) add(spot, [x, y]);
  return angles;
}

/**
 * Directions spread evenly over the widest gap between some others.
 * @param {number[]} angles
 * @param {number} count
 */
function spread(angles, count) {
  if (angles.length === 0) return Array.from({ length: count }, (_, index) => (index / count - 1 / 4) * 2 * Math.PI);
  const sorted = [...angles].sort((a, b) => a - b);
  const gaps = sorted.map((angle, index) => (sorted[index + 1] ?? sorted[0] + 2 * Math.PI) - angle);
  // A curve runs straight through its own spot, so a near tie goes to the first gap: the leaf must not flutter.
  const widest = gaps.findIndex((gap) => gap > Math.max(...gaps) - 0.3);
  return Array.from({ length: count }, (_, index) => sorted[widest] + (gaps[widest] * (index + 1)) / (count + 1));
}

/**
 * @param {Ending | null | undefined} ending
 * @param {number} id
 */
function fate(ending, id) {
  if (!ending) return undefined;
  if (ending.pharisees.includes(id)) return 'pharisee';
  return ending.survivors.some(({ spot }) => spot === id) ? 'survivor' : 'neighbour';
}

/**
 * A spot's shape, about the origin. The three fates differ in shape as well as in colour.
 * @param {string | undefined} kind
 * @param {number} radius
 */
export function marker(kind, radius) {
  if (kind !== 'pharisee') return svg`<circle class="dot" r=${radius * (kind === 'survivor' ? 1.25 : 0.9)} />`;
  const half = radius * 1.25;
  return svg`<path class="dot" d="M0 ${-half}L${half} 0 0 ${half} ${-half} 0Z" />`;
}

/**
 * What a screen reader says of a spot.
 * @param {Board} board
 * @param {Spot} spot
 */
function spotName(board, { id, lives, playable }) {
  const { picture, marks } = board;
  const kind = fate(marks.ending, id);
  const joined = picture.curves.flatMap(({ from, to }) => (from === id ? to : to === id ? from : []));
  return [
    board.t(marks.brussels ? words.crossName : words.spotName, { id, lives }),
    joined.length && board.t(words.joinedTo, { spots: [...new Set(joined)].join(', ') }),
    kind ? board.t(words[kind], { count: 1 }) : lives && !playable && board.t(words.cutOff),
  ]
    .filter(Boolean)
    .join(', ');
}

/** @param {Board} board */
function spots(board) {
  const { picture, marks, camera, hasKeys } = board;
  const { pixel } = camera;
  const roomy = 60 / Math.sqrt(2 * (picture.spots.length - picture.curves.length / 2) + 4) / pixel;
  const radiusPx = Math.max(RADIUS_PX.least, Math.min(RADIUS_PX.most, roomy));
  const radius = radiusPx * pixel;
  const halo = 2.4 * radius + 5 * pixel;
  const hasLeaves = !marks.brussels && radiusPx >= LEAST_RADIUS_FOR_LEAVES_PX;
  /** @param {Spot} spot */
  const isNumbered = ({ playable }) => marks.numbers || (playable && (hasKeys || marks.preview));
  const angles = exits(picture);
  const { reachable: lit = [], ends = [] } = marks;

  /** @type {(id: number, taken: number[]) => unknown} */
  const label = (id, taken) => {
    const [angle] = spread(taken, 1);
    const away = 1.5 * radius + (id > 9 ? 0.8 : 0.65) * LABEL_PX * pixel;
    return svg`<text x=${away * Math.cos(angle)} y=${away * Math.sin(angle)}>${id}</text>`;
  };
  /** @param {number} angle */
  const leaf = (angle) =>
    svg`<path class="leaf" d=${LEAF} transform="rotate(${(angle * 180) / Math.PI}) scale(${radius})" />`;

  return picture.spots.map((spot) => {
    const { id, x, y, lives, playable } = spot;
    const kind = fate(marks.ending, id);
    const isEnd = ends.includes(id);
    const isNew = marks.growing && id === picture.spots.length;
    const look = kind ?? (playable || marks.over ? '' : 'dead');
    const leaves = spread(angles[id - 1], hasLeaves ? lives : 0);
    return svg`<g id="spot-${id}" class="spot ${look} ${isNew ? 'new' : ''}" data-spot=${id}
      transform="translate(${x} ${y})" role="option" aria-selected=${isEnd} aria-label=${spotName(board, spot)}>
      <circle class="halo ${isEnd ? 'end' : lit.includes(id) ? 'lit' : ''}" r=${halo} />
      ${hasKeys && id === board.keyboard?.cursor ? svg`<circle class="cursor" r=${halo} />` : nothing}
      ${leaves.map(leaf)}
      ${marker(kind, radius * (marks.brussels ? 0.4 : look === 'dead' ? 0.6 : 1))}
      ${isNumbered(spot) ? label(id, [...angles[id - 1], ...leaves]) : nothing}
    </g>`;
  });
}

/** @param {Board} board */
function curves({ picture, marks }) {
  // The curves that tie a survivor to its neighbours: its own two and, if both go to one spot, the one beyond.
  const kin = new Set(
    marks.ending?.survivors.flatMap(({ spot, neighbours }) => {
      const own = picture.curves.filter(({ from, to }) => from === spot || to === spot);
      if (own[0].from + own[0].to !== own[1].from + own[1].to) return own;
      return [...own, ...picture.curves.filter(({ from, to }) => neighbours.includes(from) && neighbours.includes(to))];
    }),
  );
  return picture.curves.map((curve, index) => {
    const isLast = curve.move === marks.last;
    const growth = curve.move === marks.growing ? `grow-${index % 2}` : '';
    const { path } = curve;
    const glow = marks.blunders?.includes(curve.move) ? 'blunder' : kin.has(curve) && 'kin';
    return svg`${glow ? svg`<path class=${glow} d=${path} />` : nothing}
      <path class="curve p${playerOf(curve.move)} ${isLast ? 'last' : ''} ${growth}" d=${path} pathLength="1" />`;
  });
}

/**
 * The free ends of the crosses. At the end they are counted, since each is then alone in its region.
 * @param {Board} board
 */
function arms({ picture, marks, camera: { pixel } }) {
  return picture.arms.map(({ spot, x, y }, index) => {
    const from = picture.spots[spot - 1];
    const beyond = (LABEL_PX * pixel) / Math.hypot(x - from.x, y - from.y);
    return svg`<path class="arm" d="M${from.x} ${from.y}L${x} ${y}" />
      <circle class="leaf" cx=${x} cy=${y} r=${Math.min(4 * pixel, picture.spotRadius)} />
      ${marks.over ? svg`<text x=${x + (x - from.x) * beyond} y=${y + (y - from.y) * beyond}>${index + 1}</text>` : nothing}`;
  });
}

/**
 * @param {NonNullable<Marks['stroke']>} stroke
 * @param {number} pixel
 */
function pen({ points, legalCount, check }, pixel) {
  const isIllegal = check.status === 'illegal';
  const [x, y] = check.at ?? points[legalCount - 1];
  const arm = 7 * pixel;
  return svg`<polyline class="stroke ${check.status}" points=${points.slice(0, legalCount).join(' ')} />
    ${
      isIllegal
        ? svg`<polyline class="stroke illegal astray" points=${points.slice(legalCount - 1).join(' ')} />
          <path class="fault" d="M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}" />`
        : nothing
    }`;
}

/**
 * All that is on the board.
 * @param {Board} board
 */
export function drawing(board) {
  const { picture, marks, camera } = board;
  const { preview, stroke } = marks;
  return svg`<g aria-hidden="true">
      <path class="finished" d=${picture.finished} />
      ${curves(board)}${arms(board)}
      <g class="p${marks.turn}">
        ${
          preview
            ? svg`<path class="preview" d=${preview.path} />
              <circle class="preview-spot" cx=${preview.spot[0]} cy=${preview.spot[1]} r=${4 * camera.pixel} />`
            : nothing
        }
        ${stroke && stroke.points.length > 1 ? pen(stroke, camera.pixel) : nothing}
      </g>
    </g>
    <g class="p${marks.turn}" role="none">${spots(board)}</g>`;
}
