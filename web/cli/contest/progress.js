import { note, showProgress } from '../io.js';

const FIRST_MS = 1000;
const LONGEST_MS = 30_000;

/** Shows the latest of some texts: at once on a terminal, and elsewhere as a line at ever longer intervals. */
export function watchProgress() {
  let latest = '';
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  /** @param {number} ms */
  const noteAfter = (ms) => {
    timer = setTimeout(() => {
      if (latest) note(latest);
      noteAfter(Math.min(LONGEST_MS, 2 * ms));
    }, ms);
  };
  if (!process.stderr.isTTY) noteAfter(FIRST_MS);
  return {
    show: (/** @type {string} */ text) => showProgress((latest = text)),
    stop: () => clearTimeout(timer),
  };
}
