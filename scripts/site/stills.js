// A figure's element drawn as SVG, for a reader with no JavaScript and for paper.
import { illustrateBiobots } from '../../web/api/biobots/illustration.js';
import { illustrate as illustrateCake } from '../../web/api/cake/illustration.js';
import { illustrateChocolate } from '../../web/api/chocolate/illustration.js';
import { escapeMarkup } from '../../web/api/core/markup.js';
import { askedLook } from '../../web/api/scene/illustration.js';
import { themePalette } from '../../web/api/scene/palette.js';
import { toSvg } from '../../web/api/scene/svg.js';
import { illustrate as illustrateSprouts } from '../../web/api/sprouts/scene/illustration.js';
import { tools } from '../../web/widgets/tools.js';

/** @import { Language } from '../../web/api/core/language.js' */
/** @import { Illustrate } from '../../web/api/scene/illustration.js' */
/** @typedef {{ markup: string, tag: string, attributes: Record<string, string>, input: string }} FigureElement */

/** @type {Record<string, Illustrate>} */
const ILLUSTRATORS = {
  'sobremesa-biobots': illustrateBiobots,
  'sobremesa-cake': illustrateCake,
  'sobremesa-chocolate': illustrateChocolate,
  'sobremesa-sprouts': illustrateSprouts,
};

/** A still scales with the page, so it is drawn between a phone's width and a desk's. */
const WIDTH = { alone: 400, inRow: 240 };

/**
 * @param {string} html
 * @returns {FigureElement[]}
 */
export function figureElementsIn(html) {
  return [...html.matchAll(/<(sobremesa-[\w-]+)((?:\s+[\w-]+(?:="[^"]*")?)*)\s*>([^]*?)<\/\1>/g)].map(
    ([markup, tag, written, input]) => {
      const pairs = [...written.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map(([, name, value = '']) => [name, value]);
      return { markup, tag, attributes: Object.fromEntries(pairs), input };
    },
  );
}

/** @param {FigureElement} element */
export const illustrateElement = ({ tag, attributes, input }) => ILLUSTRATORS[tag](input, attributes);

/**
 * One still for each step in `data-stills`, or else one of the step that the element opens on.
 * @param {FigureElement} element
 * @param {Language} language
 */
export async function stillsOf(element, language) {
  const { tag, attributes, input } = element;
  const illustration = await illustrateElement(element);
  const ratio = tools.find((tool) => tool.tag === tag)?.figureRatio?.(attributes, input) ?? 1;
  const steps = attributes['data-stills']?.split(' ') ?? [attributes.step];
  const width = steps.length > 1 ? WIDTH.inRow : WIDTH.alone;
  const stills = steps.map((asked) => {
    const look = askedLook(illustration, { ...attributes, step: asked });
    const scene = illustration.scene({ ...look, width, height: width / ratio, palette: themePalette, language });
    const sentence =
      'caption' in attributes ? `<p>${escapeMarkup(illustration.sentence(look.step, language))}</p>` : '';
    return `<div>${toSvg({ ...scene, title: attributes.alt ?? scene.title }, { paper: false })}${sentence}</div>`;
  });
  return { ratio, html: `<div class="stills" data-count="${steps.length}">${stills.join('')}</div>` };
}
