import { html, nothing } from 'lit';
import { watchGestures } from '../shared/gestures.js';
import { define, Part } from '../shared/part.js';
import { sharedWords } from '../shared/words.js';
import { Camera } from './camera.js';
import { drawing } from './drawing.js';
import { Keyboard } from './keyboard.js';
import { Stroke } from './stroke.js';
import { words } from './words.js';

/** @import { Spot } from '../../api/sprouts/game/types.js' */
/** @import { Pixels } from './camera.js' */
/** @import { Match } from './match.js' */

/** How near to a spot counts as on it, in CSS pixels. */
const REACH_PX = { mouse: 18, pen: 18, touch: 24 };

/** A press may miss a spot that can be played by this much more. */
const GENEROSITY = 1.25;

/** The picture, and what pointers and keys do to it. */
export class Board extends Part {
  static properties = { match: { hasChanged: () => true } };

  camera = new Camera();
  /**
   * The curve being drawn, or the one just refused, which stays until the reader does something else.
   * @type {Stroke | undefined}
   */
  stroke;
  /** Whether a drag moves a spot, and does not draw. */
  arranges = false;
  /** Whether the keyboard is in use, which brings out the cursor and the numbers. */
  hasKeys = false;
  /** @type {Keyboard | undefined} */
  keyboard;
  /** @type {Spot | undefined} */
  #pressed;
  #reachPx = REACH_PX.mouse;
  #isOverSpot = false;
  /** The position that the stroke belongs to. */
  #shownState = {};

  constructor() {
    super();
    this.match = /** @type {Match} */ (/** @type {unknown} */ (undefined));
  }

  get #svg() {
    return /** @type {SVGSVGElement} */ (this.querySelector('svg'));
  }

  get #reach() {
    return this.#reachPx * this.camera.pixel;
  }

  focus() {
    this.#svg.focus({ preventScroll: true });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.move(factor);
    this.requestUpdate();
  }

  willUpdate() {
    this.keyboard ??= new Keyboard(this.match, this.camera);
    if (this.#shownState === this.match.state) return;
    this.#shownState = this.match.state;
    this.stroke = undefined;
    this.keyboard.settle();
    const { growing, picture } = this.match;
    if (growing) this.camera.reveal(picture.spots[picture.spots.length - 1]);
  }

  firstUpdated() {
    const sizes = new ResizeObserver(([{ contentRect }]) => {
      this.camera.width = contentRect.width || this.camera.width;
      this.requestUpdate();
    });
    sizes.observe(this);
    this.match.view.signal.addEventListener('abort', () => sizes.disconnect());
    // Playing means clicking, which would otherwise turn the wheel from scrolling to zooming.
    const letWheelScroll = (/** @type {WheelEvent} */ event) =>
      event.ctrlKey || event.metaKey || this.camera.zoom > 1 || event.stopPropagation();
    this.addEventListener('wheel', letWheelScroll, { capture: true, passive: true });
    /** @param {PointerEvent} event */
    const notePointer = (event) => {
      this.#reachPx = REACH_PX[/** @type {'pen'} */ (event.pointerType)] ?? REACH_PX.mouse;
      // Only a screen reader presses a spot itself, and its click follows.
      if (event.target !== this.#svg) event.stopPropagation();
    };
    this.addEventListener('pointerdown', notePointer, { capture: true });

    watchGestures(this.#svg, {
      grabs: (point) => this.camera.zoom > 1 || Boolean(this.#spotAt(point)),
      start: (point, event) => this.#press(point, event),
      drag: (point, step) => this.#drag(point, step),
      end: (point, isTap) => this.#lift(point, isTap),
      cancel: () => this.#release(),
      hover: (point) => {
        const isOverSpot = Boolean(point && this.#spotAt(point));
        if (isOverSpot !== this.#isOverSpot) this.requestUpdate();
        this.#isOverSpot = isOverSpot;
      },
      pinch: (factor, centre, step) => {
        this.camera.move(factor, centre, step);
        this.requestUpdate();
      },
    });
  }

  /**
   * The spot that a press here means. One that can be played wins over a slightly nearer one that cannot.
   * @param {Pixels} point
   */
  #spotAt(point) {
    const [x, y] = this.camera.toBoard(point);
    const { picture, joining } = this.match;
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    const isWanted = (/** @type {Spot} */ { id, playable }) =>
      this.arranges || (joining && !joining.way ? joining.reachable.includes(id) : playable);
    const cost = (/** @type {Spot} */ spot) => distance(spot) + (isWanted(spot) ? 0 : this.#reach / 2);
    const arms = picture.arms.filter((arm) => Math.hypot(arm.x - x, arm.y - y) <= this.#reach / 2);
    return picture.spots
      .filter(
        (spot) =>
          distance(spot) <= this.#reach * (isWanted(spot) ? GENEROSITY : 1) || arms.some((arm) => arm.spot === spot.id),
      )
      .sort((a, b) => cost(a) - cost(b))[0];
  }

  /**
   * @param {Pixels} point
   * @param {PointerEvent} event
   */
  #press(point, { shiftKey }) {
    const { match } = this;
    const spot = (this.#pressed = this.#spotAt(point));
    this.hasKeys = false;
    this.stroke = undefined;
    this.requestUpdate();
    if (match.remark?.isRefusal) match.say(undefined);
    if (!spot || match.reading.isRunning) return;
    if (this.arranges || shiftKey) {
      match.cancelJoining();
      match.breath.pull = { spot: spot.id, x: spot.x, y: spot.y };
    } else if (match.isReadersTurn) {
      match.breath.isHeld = true;
      if (match.computer) match.adviser.prepare();
      this.stroke = new Stroke(match.game, spot, this.#reach, this.camera.toBoard(point));
    }
  }

  /**
   * @param {Pixels} point
   * @param {Pixels} step
   */
  #drag(point, step) {
    const { match, stroke } = this;
    const [x, y] = this.camera.toBoard(point);
    if (match.breath.pull) {
      Object.assign(match.breath.pull, { x, y });
      match.breath.resume();
    } else if (stroke) {
      stroke.extend([x, y]);
      const isIllegal = stroke.check.status === 'illegal';
      if (isIllegal !== Boolean(match.remark?.isRefusal)) this.#explain(isIllegal ? stroke : undefined);
    } else if (!this.#pressed) this.camera.move(1, point, step);
    this.requestUpdate();
  }

  /**
   * @param {Pixels} point
   * @param {boolean} isTap
   */
  #lift(point, isTap) {
    const { match, stroke } = this;
    const spot = this.#pressed;
    const wasPulling = match.breath.pull;
    this.#release();
    if (wasPulling) return;
    if (stroke && !isTap) {
      stroke.extend(this.camera.toBoard(point));
      if (stroke.play()) return match.moved();
      // A press that slipped, but never left its spot, is still a tap.
      if (!stroke.isStub) {
        this.stroke = stroke;
        match.cancelJoining();
        match.breath.rest();
        return this.#explain(stroke);
      }
    }
    if (spot) match.pick(spot.id);
    else if (isTap) match.cancelJoining();
    else if (this.camera.zoom === 1 && match.isReadersTurn) match.say({ phrase: words['no-start'], isRefusal: true });
  }

  #release() {
    const { breath, view } = this.match;
    if (breath.pull) {
      breath.finishPull();
      breath.rest();
      view.changed();
    }
    this.stroke = this.#pressed = breath.pull = undefined;
    breath.isHeld = false;
    breath.resume();
    this.requestUpdate();
  }

  /** @param {Stroke | undefined} stroke */
  #explain(stroke) {
    const reason = stroke?.check.reason;
    this.match.say(reason ? { phrase: words[reason], isRefusal: true } : undefined);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.keyboard?.press(event)) return;
    event.preventDefault();
    this.hasKeys = true;
    this.stroke = undefined;
    this.requestUpdate();
  }

  /** @param {FocusEvent} event */
  #noteFocus({ type }) {
    this.hasKeys = type === 'focus' && this.#svg.matches(':focus-visible');
    this.match.view.requestUpdate();
  }

  /**
   * A screen reader clicks a spot itself. A pointer's click goes to the picture, which has captured it.
   * @param {MouseEvent} event
   */
  #click({ target }) {
    const { spot } = /** @type {SVGElement} */ (target).closest('g')?.dataset ?? {};
    if (spot) this.match.pick(Number(spot));
  }

  render() {
    const { match, camera } = this;
    const isMoving = match.breath.isMoving || match.reading.isRunning;
    const grab = this.arranges || (camera.zoom > 1 && !this.#isOverSpot);
    return html`<svg
        class="board ${grab ? 'grab' : this.#isOverSpot ? 'aim' : ''}"
        viewBox=${camera.viewBox}
        .style=${`--px:${camera.pixel}px`}
        tabindex="0"
        role="listbox"
        aria-label=${this.t(words.board)}
        aria-describedby="keys"
        aria-activedescendant="spot-${this.keyboard?.cursor}"
        ?data-moving=${isMoving}
        @keydown=${this.#key}
        @focus=${this.#noteFocus}
        @blur=${this.#noteFocus}
        @click=${this.#click}
      >
        ${drawing(this)}
      </svg>
      ${
        camera.zoom > 1
          ? html`<button class="show-all" @click=${() => this.zoom(1 / camera.zoom / 2)}>
              ${this.t(sharedWords.zoomWhole)}
            </button>`
          : nothing
      }`;
  }
}

define('sobremesa-sprouts-board', Board);
