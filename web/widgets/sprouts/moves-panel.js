import { html, nothing } from 'lit';
import '../shared/copy-button.js';
import { download } from '../shared/files.js';
import '../shared/source-box.js';
import { sharedWords } from '../shared/words.js';
import { playerOf } from './board/drawing.js';
import { describeReview } from './narration.js';
import { words } from './words.js';

/** @import { Match } from './match.js' */

/** @param {Match} match */
function moveList(match) {
  const { view, history, state } = match;
  const { review } = match.adviser;
  /** @type {(played: number, content: unknown) => unknown} */
  const stop = (played, content) =>
    html`<button aria-current=${played === state.played ? 'step' : nothing} @click=${() => match.goTo(played)}>
      ${content}
    </button>`;
  /** @param {number} move */
  const mark = (move) =>
    review?.mistakes.includes(move)
      ? html`<b class="mistake">${view.t(move === review.losingMove ? words.losingMark : words.mistakeMark)}</b>`
      : nothing;
  return html`<div class="moves" role="group" aria-label=${view.t(words.moveList)}>
    ${stop(0, view.t(words.start))}
    ${history.map(({ text }, index) =>
      stop(index + 1, html`<span class="p${playerOf(index + 1)}">${index + 1}.</span> ${text} ${mark(index + 1)}`),
    )}
  </div>`;
}

/**
 * What the review found, or the button that starts it.
 * @param {Match} match
 */
export function reviewReport(match) {
  const { view } = match;
  const { review, reviewing } = match.adviser;
  if (reviewing.isRunning) {
    const { done = 0, total = 1 } = reviewing.progress ?? {};
    return reviewing.render('', done / total);
  }
  if (reviewing.error) return html`<p class="error" role="alert">${view.describe(reviewing.error)}</p>`;
  if (!review) return nothing;
  const showBetter = () => {
    match.input.element?.focus();
    match.goTo(review.losingMove - 1);
    match.adviser.hint();
  };
  return html`<p class="review">
    ${describeReview(match, review)}
    <button class="quiet" ?hidden=${!review.losingMove} @click=${showBetter}>${view.t(words.showBetter)}</button>
  </p>`;
}

/**
 * The box does not wrap, so the record is broken into short lines for it.
 * @param {Match} match
 */
function record(match) {
  const { view, reading, game, state } = match;
  const text = view.draft ?? game.record();
  /** @param {string | undefined} draft */
  const edit = (draft) => {
    view.draft = draft;
    reading.error = undefined;
    view.changed();
  };
  const analyse = () => view.openTool('analysis', { v: 1, position: state.position, misere: state.misere });
  return html`<sobremesa-source
      .label=${view.t(words.record)}
      .value=${view.draft ?? text.replace(/(.{1,26})( |$)/g, '$1\n').trim()}
      .error=${reading.error}
      .rows=${3}
      @edit=${(/** @type {CustomEvent<string>} */ { detail }) => edit(detail)}
    ></sobremesa-source>
    <div class="row">
      ${
        view.draft === undefined
          ? html`<sobremesa-copy .text=${text}></sobremesa-copy>
              <button @click=${() => download('sprouts.txt', `${text}\n`)}>${view.t(sharedWords.download)}</button>`
          : html`<button class="primary" @click=${() => view.replay(text)}>${view.t(words.replay)}</button>
              <button @click=${() => edit(undefined)}>${view.t(sharedWords.cancel)}</button>`
      }
    </div>
    ${
      state.brussels
        ? nothing
        : html`<p>
              <span class="note">${view.t(words.position)}</span> <code class="position">${state.position}</code>
            </p>
            <div class="row">
              <sobremesa-copy .text=${state.position} .label=${view.t(words.copyPosition)}></sobremesa-copy>
              <button @click=${analyse}>${view.t(words.analyse)}</button>
            </div>`
    }`;
}

/** @param {Match} match */
export function movesPanel(match) {
  const { view, state, adviser } = match;
  const toggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => {
    view.showsMoves = target.open;
    view.requestUpdate();
  };
  const contents = () =>
    html`<div class="stack">
      ${state.players ? html`<p class="note">${state.players}</p>` : nothing} ${moveList(match)}
      <div class="row" ?hidden=${!state.total}>
        <button @click=${() => adviser.findLosingMove()}>${view.t(words.review)}</button>
      </div>
      ${record(match)}
    </div>`;
  return html`<details .open=${view.showsMoves} @toggle=${toggle}>
    <summary>${view.t(words.moves)}</summary>
    ${view.showsMoves ? contents() : nothing}
  </details>`;
}
