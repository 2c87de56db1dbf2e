import { badAttribute, findSubject, tooLargeToShow } from '../contest/illustration.js';
import { clamp } from '../scene/shapes.js';
import { chocolateFirstBreaks, traceChocolate } from './bar.js';
import { chocolate } from './contest.js';
import { makeBreaks } from './layout.js';
import { barScene } from './scene.js';
import { answerStory, breaksStory } from './stories/breaks.js';

/** @import { Subject } from '../contest/illustration.js' */
/** @import { WorkOptions } from '../contest/solve.js' */
/** @import { Illustrate, Illustration } from '../scene/illustration.js' */
/** @import { ChocolateCase } from './contest.js' */
/** @import { Story } from './scene.js' */
/** @typedef {Illustration & { subject: Subject<ChocolateCase> }} BarIllustration */

export const EXAMPLE = '5\n7 4\n9 8 6 3 2\n5\n5 5\n6 6 6 6 1\n0\n';
const SHOWS = ['answer', 'first-breaks', 'search', 'tree', 'tiling'];
const MOST_CALLS = { search: 400, tree: 80 };

/**
 * Only the story that is asked for is downloaded.
 * @type {(solved: ChocolateCase, attributes: Record<string, string>, work: WorkOptions) => Promise<Story>}
 */
async function tellStory(solved, attributes, work) {
  const { show = 'tiling' in attributes ? 'tiling' : 'answer', tiling = '' } = attributes;
  if (show === 'answer') return answerStory(solved);
  if (show === 'tiling') return (await import('./stories/tiling.js')).tilingStory(solved, tiling);
  if (show === 'first-breaks') {
    const { grooves } = await chocolateFirstBreaks(solved, work);
    if (!grooves) throw tooLargeToShow(show);
    return (await import('./stories/first-breaks.js')).firstBreaksStory(solved, grooves);
  }
  if (show !== 'search' && show !== 'tree') throw badAttribute('show', show, SHOWS.join(' | '));
  const search = await traceChocolate(solved, {
    ...work,
    remember: 'remember' in attributes,
    mostCalls: MOST_CALLS[show],
  });
  if (show === 'tree') return (await import('./stories/tree.js')).treeStory(search);
  return (await import('./stories/search.js')).searchStory(solved, search);
}

/**
 * The figure of one bar. docs/contest-page.md lists the attributes.
 * @type {(...asked: Parameters<Illustrate>) => Promise<BarIllustration>}
 */
export async function illustrateChocolate(input, attributes = {}, options = {}) {
  const { subject, result, work, figure } = await findSubject(chocolate, [input || EXAMPLE, attributes, options]);
  const { solved, answers } = subject;
  const isByHand = figure.mode === 'hand' && !attributes.show;
  const story = isByHand
    ? breaksStory(solved, makeBreaks(solved, figure.breaks).breaks, [])
    : await tellStory(solved, attributes, work);
  const { lastStep, pace, sentence } = story;
  const saved = !isByHand && Number.isInteger(figure.step) ? clamp(figure.step, 0, lastStep) : undefined;
  const step = saved ?? ('touch' in attributes ? 0 : story.step);
  const picture = { bar: solved, story, answers };
  return { lastStep, step, pace, sentence, result, subject, scene: (look) => barScene(picture, look) };
}
