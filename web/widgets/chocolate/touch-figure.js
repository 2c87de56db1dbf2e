import { html, nothing } from 'lit';
import { arrange, barScene } from '../../api/chocolate/scene.js';
import { catalog } from '../../api/core/language.js';
import { Surface, surfaceStyles } from '../contest/surface.js';
import { sharedWords } from '../shared/words.js';
import { Breaker, breakerWords } from './breaker.js';
import BarFigure from './figure.js';

/** @import { BarIllustration } from '../../api/chocolate/illustration.js' */
/** @import { Bar } from '../../api/chocolate/contest.js' */
/** @import { Story } from '../../api/chocolate/scene.js' */

const tallies = catalog({
  start: ['Tap a groove', 'Toca una ranura'],
  possible: ['Still possible', 'Aún se puede'],
  impossible: ['✗ Impossible now', '✗ Ya es imposible'],
  done: ['✓ Shared!', '✓ ¡Repartida!'],
});

/** At step 0 the bar is the reader's to break. The later steps are the figure's own. */
export default class BreakableBar extends BarFigure {
  static styles = surfaceStyles;

  #breaker = new Breaker(this);
  #surface = new Surface(this.#breaker.gestures, (event) => this.#breaker.press(event));
  #bar = /** @type {Bar} */ ({});

  /** @param {import('../shared/view.js').Opening} opening */
  async open(opening) {
    await super.open(opening);
    const told = /** @type {BarIllustration} */ (this.illustration);
    this.#bar = told.subject.solved;
    this.#breaker.load(told.subject.solved, opening.state?.figure?.breaks);
    /** @type {BarIllustration} */
    const touched = {
      ...told,
      scene: (look) => (look.step ? told.scene(look) : barScene(this.#pictureOf(this.#breaker.story), look)),
      sentence: (step, language) => (step ? told.sentence(step, language) : this.#breaker.status(language)),
    };
    this.illustration = touched;
  }

  /** @param {Story} story */
  #pictureOf(story) {
    const { standing } = this.#breaker;
    const tally = 'caption' in this.options ? undefined : () => (standing ? this.t(tallies[standing]) : '');
    return { bar: this.#bar, story: { ...story, tally } };
  }

  /** @param {Story} story */
  layoutOf(story) {
    return arrange(this.#pictureOf(story), this.look).stage.layout;
  }

  keepBreaks() {
    this.changed();
  }

  save() {
    const { v, figure } = super.save();
    return { v, figure: { ...figure, breaks: this.#breaker.breaks } };
  }

  renderPicture() {
    if (this.stepper.position > 0) return super.renderPicture();
    const scene = this.illustration.scene(this.look);
    const undo = html`<button @click=${() => this.#breaker.undo()}>${this.t(sharedWords.undo)}</button>`;
    return html`${this.#surface.render({ ...scene, title: this.options.alt || scene.title }, this.t(breakerWords.keys))}
      ${this.#breaker.breaks.length ? undo : nothing}
      <p class="unseen" role="status">${this.#breaker.status(this.language)}</p>`;
  }
}
