import { SobremesaError } from '../../api/core/error.js';
import { define } from './part.js';
import { sharedWords } from './words.js';

/** @import { State, View } from './view.js' */
/**
 * @typedef {object} Tool
 * @property {string} name as in links
 * @property {string} tag
 * @property {Record<string, Tool>} [becomes] the other tools that its element is, given each of these attributes
 * @property {string} height the CSS height kept for it on a page, so that loading moves nothing. It fits the tool's
 *   example in Spanish, with the larger controls of a touch screen.
 * @property {(attributes: Record<string, string>) => string} [heightFor] where attributes call for another height
 * @property {Record<string, string>} [onSite] the attributes that the site gives it
 * @property {(attributes: Record<string, string>) => Promise<{ default: typeof View }>} load
 * @property {(attributes: Record<string, string>) => Promise<{ default: typeof View }>} [loadFigure]
 * @property {(attributes: Record<string, string>, input: string) => number} [figureRatio] of its picture's width to
 *   its height
 */

let viewsDefined = 0;

/**
 * @param {Tool} tool
 * @param {Record<string, string>} attributes
 */
export async function loadView(tool, attributes) {
  const loadFigure = 'figure' in attributes && tool.loadFigure;
  const loading = Promise.all([(loadFigure || tool.load)(attributes), loadFigure || import('./foot.js')]);
  const [{ default: ToolView }] = await loading.catch((cause) => {
    throw Object.assign(new SobremesaError({ code: 'notLoaded' }, sharedWords), { cause });
  });
  if (!customElements.getName(ToolView)) {
    const name = `${tool.tag}-${'figure' in attributes ? 'figure-view' : 'view'}`;
    define(customElements.get(name) ? `${name}-${++viewsDefined}` : name, ToolView);
  }
  return ToolView;
}

/**
 * Reads a state, given as JSON or packed as in a link.
 * @param {string} text
 * @param {number} newestVersion
 * @returns {Promise<State>}
 */
export async function readState(text, newestVersion) {
  const unpack = async () => (await import('../../api/core/link.js')).unpackState(text.trim());
  const state = JSON.parse(text.trimStart().startsWith('{') ? text : await unpack());
  if (!Number.isInteger(state.v)) throw new TypeError('A state has a version.');
  if (state.v > newestVersion) throw new SobremesaError({ code: 'newer-format' });
  return state;
}
