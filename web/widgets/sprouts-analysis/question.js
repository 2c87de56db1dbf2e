// What the reader may type: a number of spots, a position or a record.

/** No position has a 0 beside another digit, so the published sizes past 99 are numbers too. */
const isNumber = (/** @type {string} */ text) => /^\s*([1-9]\d?|10\d)\s*$/.test(text);

/** `12` is twelve spots here, so a position made of digits alone is written the older way. */
export const textOf = (/** @type {string} */ position) => (isNumber(position) ? `${position.trim()}.}]!` : position);

export const positionOf = (/** @type {string} */ text) => (isNumber(text) ? `0*${text.trim()}` : text);

/** Whether it was read as a number, and is also the name of a position. */
export const isAmbiguous = (/** @type {string} */ text) => /^\s*[12]{1,2}\s*$/.test(text);

/** How many spots a position has if it is a start, or else 0. */
export const startingSpots = (/** @type {string} */ position) =>
  position === '0' ? 1 : Number(/^\s*0\*([1-9]\d?|10\d)\s*$/.exec(position)?.[1] ?? 0);
