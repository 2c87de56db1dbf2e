import { html, nothing } from 'lit';
import { themePalette } from '../../api/scene/palette.js';
import { fateMarker, playerOf } from '../../api/sprouts/scene/scene.js';
import { renderShapes } from '../shared/picture.js';
import { boardWords } from './board/words.js';
import { about } from './narration.js';
import { words } from './words.js';

/** @import { Ending } from '../../api/sprouts/game/types.js' */
/** @import { Match } from './match.js' */

/**
 * One cell for each move that the game could have had: played, certain to come, possible, or now out of reach.
 * @param {Match} match
 */
function track({ state: { spots, brussels, played, shortest, longest } }) {
  /** @param {number} move */
  const look = (move) =>
    move <= played ? 'played' : move <= shortest ? 'certain' : move <= longest ? 'possible' : 'gone';
  const length = brussels ? longest : 3 * spots - 1;
  return html`<div class="track" aria-hidden="true">
    ${Array.from({ length }, (_, index) => html`<i class="p${playerOf(index + 1)} ${look(index + 1)}"></i>`)}
  </div>`;
}

/**
 * @param {Match} match
 * @param {Ending} ending
 */
function census({ view, state: { spots, played } }, { survivors, pharisees }) {
  const counts = { survivor: survivors.length, neighbour: 2 * survivors.length, pharisee: pharisees.length };
  const kinds = /** @type {(keyof typeof counts)[]} */ (Object.keys(counts));
  return html`<p class="row legend">
      ${kinds.map(
        (kind) =>
          html`<span>
            <svg viewBox="-8 -8 16 16" aria-hidden="true">${renderShapes([fateMarker(kind, 5.5, themePalette)])}</svg>
            ${counts[kind]} ${view.t(boardWords[kind], { count: counts[kind] })}
          </span>`,
      )}
    </p>
    <p class="formula"><i>m</i> = 2<i>n</i> + <i>p</i>/4 = 2 × ${spots} + ${pharisees.length}/4 = <b>${played}</b></p>
    <p class="note">${view.t(words.census)}</p>`;
}

/** @param {Match} match */
function brusselsProof({ view, state: { spots, played, regions, lives } }) {
  return html`<p class="formula"><i>m</i> = (<i>n</i> − 1) + (4<i>n</i> − 1) = 5<i>n</i> − 2 = <b>${played}</b></p>
    <p class="note">${view.t(words.brusselsProof, { lives, regions, joins: spots - 1, splits: regions - 1 })}</p>`;
}

/** @param {Match} match */
function verdict(match) {
  const { view, settings } = match;
  const { leader, judging } = match.adviser;
  if (!settings.verdict || settings.analysis || match.isContest || match.state.winner) return nothing;
  const unknown = judging.error ? view.describe(judging.error) : view.t(leader === 0 ? words.unproved : words.weighing);
  const text = leader ? about(match, 'leads', leader) : unknown;
  return html`<p class="verdict" role="status">${leader ? html`<i class="token p${leader}"></i>` : nothing}${text}</p>`;
}

/**
 * What can be said of this game by counting, and by the solver if the reader asked.
 * @param {Match} match
 */
export function mathematics(match) {
  const { view, state } = match;
  const { over, ending, brussels, lives, usableLives, shortest, longest } = state;
  const outlook = () =>
    html`<p class="note outlook">
      ${view.t(brussels ? words.freeEnds : usableLives < lives ? words.livesUsable : words.lives, { lives, usableLives })}
      ${view.t(shortest === longest ? words.lastsExactly : words.lasts, { shortest, longest })}
    </p>`;
  return html`<div class="mathematics stack">
    ${track(match)} ${ending ? census(match, ending) : over ? brusselsProof(match) : outlook()} ${verdict(match)}
  </div>`;
}
