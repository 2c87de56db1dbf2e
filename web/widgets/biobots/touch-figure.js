import { html, nothing } from 'lit';
import { workFor } from '../../api/contest/illustration.js';
import { surfaceStyles } from '../contest/surface.js';
import { sharedWords } from '../shared/words.js';
import { RoomExplorer } from './explorer.js';
import RoomFigure from './figure.js';
import { Pointing } from './pointing.js';

/** @import { RoomIllustration } from '../../api/biobots/illustration.js' */

/** A room to point at or, with `touch="walls"`, to draw in. */
export default class TouchableRoom extends RoomFigure {
  static styles = surfaceStyles;

  #explorer = new RoomExplorer(this);
  #pointing = new Pointing(this, this.#explorer);
  /** The room as it was at first, and after each stroke. @type {string[]} */
  #rooms = [];

  /** @param {import('../shared/view.js').Opening} opening */
  async open(opening) {
    await super.open(opening);
    const still = /** @type {RoomIllustration} */ (this.illustration);
    const { subject, show, square } = still;
    const explorer = this.#explorer;
    const saved = opening.state?.figure?.touched;
    this.#rooms = [subject.text, ...(typeof saved?.room === 'string' ? [saved.room] : [])];
    explorer.state = { mode: show, square: saved?.square ?? square, step: this.stepper.step };
    explorer.answers = subject.answers;
    this.#pointing.isEditing = opening.attributes.touch === 'walls';
    await this.#openRoom();
    /** @type {import('../../api/scene/illustration.js').Illustration} */
    const touched = {
      get lastStep() {
        return explorer.shown?.story.lastStep ?? 0;
      },
      scene: (look) => explorer.scene(look) ?? still.scene(look),
      sentence: (step, language) => (explorer.shown?.story ?? still).sentence(step, language),
    };
    this.illustration = touched;
  }

  #openRoom() {
    const text = this.#rooms[this.#rooms.length - 1];
    if (this.#rooms.length > 1) this.#explorer.answers = undefined;
    return this.#explorer.open(text, workFor(text));
  }

  /** Another square or wall keeps the step, unless that was the last. */
  willUpdate() {
    const { step, last, isPlaying } = this.stepper;
    if (this.#explorer.show === 'answer') this.#explorer.state.step = step;
    else if (!isPlaying) this.#explorer.state.step = step < last && this.#explorer.show !== 'robot' ? step : undefined;
  }

  keep() {
    this.changed();
  }

  /** @type {(text: string, isFirst: boolean) => void} */
  edit(text, isFirst) {
    this.#rooms.splice(isFirst ? Infinity : -1, 1, text);
    this.#openRoom();
    this.changed();
  }

  undo() {
    if (this.#rooms.length > 1) this.#rooms.pop();
    this.#openRoom();
    this.changed();
  }

  save() {
    const { v, figure } = super.save();
    const room = this.#rooms.length > 1 ? this.#rooms.at(-1) : undefined;
    return { v, figure: { ...figure, touched: { room, square: this.#explorer.square } } };
  }

  renderPicture() {
    const undo = html`<button @click=${() => this.#pointing.editor.undo()}>${this.t(sharedWords.undo)}</button>`;
    return [this.#pointing.render(this.options.alt), this.#rooms.length > 1 ? undo : nothing];
  }
}
