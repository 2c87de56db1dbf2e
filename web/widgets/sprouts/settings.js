import { LEVELS } from '../../api/sprouts/player/levels.js';

/** @import { Level } from '../../api/sprouts/player/levels.js' */

export const MAX_SPOTS = 40;
const MAX_SECONDS = 600;

/** Every setting, under the name of its attribute, with its default. */
const DEFAULTS = {
  spots: 3,
  misere: false,
  brussels: false,
  opponent: /** @type {'human' | 'computer' | 'link'} */ ('human'),
  level: /** @type {Level} */ ('perfect'),
  /** Who moves first against the computer or by link, where `computer` stands for the other side. */
  first: /** @type {'human' | 'computer'} */ ('human'),
  /** How long the computer may think. */
  seconds: 3,
  /** Whether the drawing eases into a roomy layout after each move. */
  breathe: true,
  /** Whether the spots always show their numbers. */
  numbers: false,
  /** Whether to say who is winning. */
  verdict: false,
  /** Whether the solver's findings are drawn on the board. */
  analysis: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {(value: unknown) => boolean | undefined} */
const flag = (value) => {
  if (/^(false|off|no|0)$/i.test(String(value))) return false;
  return /^(|true|on|yes|1|misere|brussels|breathe|numbers|verdict|analysis)$/i.test(String(value)) || undefined;
};
/** @type {(choices: readonly string[]) => (value: unknown) => string | undefined} */
const oneOf = (choices) => (value) => choices.find((choice) => choice === String(value).trim().toLowerCase());
/** @type {(value: number, most: number) => number | undefined} */
const upTo = (value, most) => (value > 0 && value <= most ? value : undefined);

/** @type {Record<string, (value: unknown) => unknown>} */
const READERS = {
  spots: (value) => (Number.isInteger(Number(value)) ? upTo(Number(value), MAX_SPOTS) : undefined),
  opponent: oneOf(['human', 'computer', 'link']),
  level: oneOf(LEVELS),
  first: oneOf(['human', 'computer']),
  seconds: (value) => upTo(Number(value), MAX_SECONDS),
};

/**
 * Reads settings from attributes or from a saved state. A value that makes no sense keeps its default, and is listed.
 * @param {Record<string, unknown>} given
 * @returns {{ settings: Settings, refused: string[] }}
 */
export function readSettings(given) {
  const settings = { ...DEFAULTS };
  const refused = [];
  for (const name of Object.keys(DEFAULTS).filter((name) => name in given)) {
    const value = (READERS[name] ?? flag)(given[name]);
    if (value === undefined) refused.push(`${name}="${given[name]}"`);
    else Object.assign(settings, { [name]: value });
  }
  return { settings, refused };
}

/**
 * The attributes that give some settings: those that differ from their defaults.
 * @param {Partial<Settings>} settings
 * @returns {Record<string, string>}
 */
export const writeSettings = (settings) =>
  Object.fromEntries(
    Object.entries(settings)
      .filter(([name, value]) => value !== Reflect.get(DEFAULTS, name))
      .map(([name, value]) => [name, value === true ? '' : value === false ? 'off' : String(value)]),
  );
