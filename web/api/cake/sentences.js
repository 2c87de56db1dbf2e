import { say } from '../core/language.js';
import { formatList, formatPercent } from './figures.js';
import { storyWords as words } from './story-words.js';
import { isWeighted, momentsOf, PURSE } from './story.js';

/** @import { Language, Phrase, Values } from '../core/language.js' */
/** @import { Moment } from './story.js' */
/** @import { CakeDivision, CakeRound, CakeStep } from './types.js' */
/** @typedef {[Phrase, Values?]} Line */
/**
 * @typedef {object} Voice
 * @property {string[]} names
 * @property {(people: number[]) => { people: string, count: number }} list
 * @property {(part?: number) => string} percent
 * @property {(phrase: Phrase, values?: Values) => string} say
 */

const MOST_NAMED_PEOPLE = 8;
const MOST_NAMED_FLAVOURS = 4;

/**
 * The parts that people play with the trimmings follow from the order in which they act.
 * @param {CakeRound[]} rounds
 * @param {number} index of a round of trimmings
 */
function trimmingRoles(rounds, index) {
  const [cutter, ...others] = rounds[index].people;
  const divider = rounds[index].steps[0].person;
  return { cutter, divider, holder: others[0] === divider ? others[1] : others[0] };
}

/** @type {(division: CakeDivision, index: number, voice: Voice) => Line} */
function openingLine({ rounds, table, mistake }, index, { names, list, percent }) {
  const { kind, people } = rounds[index];
  if (kind === 'crumbs') return [words.openingCrumbs];
  if (kind === 'market') return [isWeighted(table) ? words.purseByWeight : words.purse, { purse: PURSE }];
  if (kind === 'trimmings' && mistake) return [words.openingTrimmingsPlainly];
  if (kind === 'trimmings') {
    const { holder, divider } = trimmingRoles(rounds, index);
    return [words.openingTrimmings, { holder: names[holder], divider: names[divider] }];
  }
  if (people.length < rounds[index - 1].people.length) return [words.openingFewer, list(people)];
  return [words.opening, { round: index + 1, worth: percent(Math.max(...rounds[index - 1].left)) }];
}

/** @type {(rounds: CakeRound[], index: number, step: CakeStep, voice: Voice) => Line} */
function pickLine(rounds, index, { reason, person }, { names }) {
  const { kind, steps } = rounds[index];
  if (reason === 'last' && steps[0].reason === 'freely') return [words.pickLastUnequal];
  if (reason === 'worse') return [words['pick-worse'], { rival: names[steps[0].person] }];
  if (reason === 'favourite' && kind === 'trimmings') {
    const { cutter, divider, holder } = trimmingRoles(rounds, index);
    const values = { cutter: names[cutter], divider: names[divider] };
    if (person !== holder) return [words.pickSecondTrimming, values];
    if (rounds[index - 1].steps[0].reason !== 'freely') return [words.pickFirstTrimming, values];
  }
  return [words[/** @type {'pick-tied'} */ (`pick-${reason}`)]];
}

/** @type {(rounds: CakeRound[], index: number, step: CakeStep, voice: Voice) => Line} */
function stepLine(rounds, index, step, voice) {
  const { action, reason, cuts = [], others = [] } = step;
  if (action === 'pick') return pickLine(rounds, index, step, voice);
  if (action === 'ask') return [words[/** @type {'ask-cut'} */ (`ask-${reason}`)]];
  if (action === 'cut') return [reason === 'freely' ? words.cutFreely : words.cut];
  if (action === 'contrast') return [words.contrast, { people: voice.list(others).people }];
  if (action === 'vote') {
    if (others.length === 0) return [words.voteAgreed];
    return [reason === 'settled' ? words.voteSettled : words.voteDisputed, voice.list(others)];
  }
  if (reason === 'freely') return [cuts.length > 0 ? words.trimFreely : words.trimNothing];
  if (cuts.length === 0) return [words.tiedAlready];
  return [step.number ? words.trimBest : words[action], { cuts: cuts.length }];
}

/** @type {(step: CakeStep) => Line} Another's move, told to a player without a word of what it is worth. */
const unseenLine = ({ action, cuts = [] }) => [
  action === 'trim' && cuts.length === 0 ? words.trimNothing : words[/** @type {'unseen-cut'} */ (`unseen-${action}`)],
];

/** @type {(division: CakeDivision, person: number, language: Language) => string} */
function purchasesOf({ market, table }, person, language) {
  const flavours = market?.purchases[person].map(({ slice }) => table.flavours[slice]) ?? [];
  return flavours.length <= MOST_NAMED_FLAVOURS && flavours.every(Boolean)
    ? formatList(flavours, language)
    : say(words.someSlices, language, { count: flavours.length });
}

/**
 * Names one advantage. In Selfridge–Conway it is the one that the procedure rests on: the cutter's, over whoever took
 * the trimmed piece.
 * @type {(round: CakeRound, voice: Voice) => Line}
 */
function advantageLine({ advantages, left, steps }, voice) {
  const trimmed = steps.find(({ action }) => action === 'trim')?.number;
  const holder = steps.find(({ action, number }) => action === 'pick' && trimmed && number === trimmed)?.person;
  const { person, over, lead } =
    advantages.find((one) => one.person === steps[0].person && one.over === holder) ?? advantages[0];
  const count = advantages.length - 1;
  return [
    left[person] === 0 ? words.advantageIndifferent : words.advantage,
    {
      name: voice.names[person],
      other: voice.names[over],
      lead: voice.percent(lead),
      worth: voice.percent(left[person]),
      more: count > 0 ? voice.say(words.moreAdvantages, { count }) : '',
    },
  ];
}

/** @type {(division: CakeDivision, voice: Voice) => Line} */
function endLine(division, { names, list, percent }) {
  const { envied, leftover, envy, pieces, procedure, mistake, market, table } = division;
  const envious = envied.findIndex((others) => others.length > 0);
  if (envious >= 0) {
    const values = { name: names[envious], ...list(envied[envious]), shares: names.length };
    if (procedure !== 'given') return [mistake ? words.endEnvyPlainly : words.endEnvy, values];
    const isFair = envy.every((row, person) => row[person].value * names.length > 1 - 1e-12);
    return [isFair ? words.endFairButEnvy : words.endEnvyPlainly, values];
  }
  if (market) return [isWeighted(table) ? words.endBestByWeight : words.endBest, { count: pieces.length }];
  if (leftover.length === 0) return [words.end, { count: pieces.length }];
  return [words.endLeftover, { worth: percent(Math.max(...envy.map((row) => row[names.length].value))) }];
}

/**
 * One plain sentence about a moment.
 * @param {CakeDivision} division
 * @param {Moment} moment
 * @param {Language} language
 * @param {number | null} [player] the only person whose taste may be told
 */
export function sentenceFor(division, { kind, round, step: stepIndex }, language, player = null) {
  const {
    rounds,
    table: { names },
  } = division;
  /** @type {Voice} */
  const voice = {
    names,
    list: (people) => ({
      people: formatList(
        people.map((person) => names[person]),
        language,
      ),
      count: people.length,
    }),
    percent: (part = 0) => formatPercent(part, language),
    say: (phrase, values) => say(phrase, language, values),
  };
  if (kind === 'start') {
    const { people, count } = voice.list([...names.keys()]);
    const phrase = division.mistake || division.procedure === 'given' ? words.startPlainly : words.start;
    return voice.say(phrase, { people: count > MOST_NAMED_PEOPLE ? voice.say(words.crowd, { count }) : people });
  }
  if (kind === 'opening') {
    const { reason } = division.market ?? {};
    const opening = voice.say(...openingLine(division, round, voice));
    return reason ? `${voice.say(words[`market-${reason}`])} ${opening}` : opening;
  }
  if (kind === 'prices') return voice.say(words.prices);
  if (kind === 'advantage')
    return player === null ? voice.say(...advantageLine(rounds[round], voice)) : voice.say(words.unseenAdvantage);
  if (kind === 'end') return voice.say(...endLine(division, voice));

  const step = rounds[round].steps[stepIndex];
  const { person, count = 0, number = 0, worth } = step;
  const [phrase, values] = (player ?? person) === person ? stepLine(rounds, round, step, voice) : unseenLine(step);
  const rest = rounds[round].kind === 'trimmings' ? words.theTrimmings : words.theRest;
  return voice.say(phrase, {
    name: names[person],
    count,
    number,
    worth: voice.percent(worth),
    what: voice.say(round === 0 ? words.theCake : rest),
    piece: voice.say(number ? words.numberedPiece : words.somePiece, { number }),
    flavours: purchasesOf(division, person, language),
    ...values,
  });
}

/**
 * Tells a division from start to end, in one plain sentence per step.
 * @param {CakeDivision} division
 * @param {{ language?: Language }} [options]
 * @returns {string[]}
 */
export function explainCake(division, { language = 'en' } = {}) {
  return momentsOf(division).map((moment) => sentenceFor(division, moment, language));
}
