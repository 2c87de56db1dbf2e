import { html, nothing } from 'lit';
import { watchGestures } from '../../shared/gestures.js';
import { define, Part } from '../../shared/part.js';
import { sharedWords } from '../../shared/words.js';
import { Camera } from './camera.js';
import { drawing } from './drawing.js';
import { Keyboard } from './keyboard.js';
import { boardWords as words } from './words.js';

/** @import { Picture, Spot } from '../../../api/sprouts/game/types.js' */
/** @import { Pixels } from './camera.js' */
/** @import { Marks } from './marks.js' */

/** How near to a spot counts as on it, in CSS pixels. */
const REACH_PX = { mouse: 18, pen: 18, touch: 24 };

/** A press may miss a wanted spot by this much more. */
const GENEROSITY = 1.25;

/**
 * `<sobremesa-sprouts-board .picture .marks .viewOnly>` shows a picture, and says what pointers and keys do to it. It
 * knows no rules, players or solvers. Points are in board units. Its events, with their details:
 *
 * - `press {spot, at, reach, shiftKey}`, any number of `drag {at}`, then `lift {spot, at, isTap}` or `abandon`
 * - `point {spot}`: the pointer or the cursor has come to a spot, or left it
 * - `pick {spot}` from a screen reader, and `keys` when `hasKeys` changes
 * - those of the keyboard: see keyboard.js
 */
export class Board extends Part {
  static properties = { picture: {}, marks: {}, viewOnly: { type: Boolean } };

  camera = new Camera();
  keyboard = new Keyboard(this);
  /** Whether the keyboard is in use, which brings out the cursor and the numbers. */
  hasKeys = false;
  /** @type {Spot | undefined} */
  #pressed;
  /** @type {number | undefined} */
  #pointed;
  #reachPx = REACH_PX.mouse;
  #spotsShown = 0;
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    this.camera.width = contentRect.width || this.camera.width;
    this.requestUpdate();
  });

  constructor() {
    super();
    this.picture = /** @type {Picture} */ (/** @type {unknown} */ (undefined));
    /** @type {Marks} */
    this.marks = {};
    this.viewOnly = false;
  }

  get #svg() {
    return /** @type {SVGSVGElement} */ (this.querySelector('svg'));
  }

  get #reach() {
    return this.#reachPx * this.camera.pixel;
  }

  /** The spots that can be chosen now. */
  get wanted() {
    return this.marks.wanted ?? this.picture.spots.filter(({ playable }) => playable).map(({ id }) => id);
  }

  focus() {
    this.#svg?.focus({ preventScroll: true });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.camera.move(factor);
    this.requestUpdate();
  }

  showAll() {
    this.camera.showAll();
    this.requestUpdate();
  }

  connectedCallback() {
    super.connectedCallback();
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#sizes.disconnect();
  }

  willUpdate() {
    const { spots } = this.picture;
    if (spots.length === this.#spotsShown) return;
    this.#spotsShown = spots.length;
    this.keyboard.settle();
    if (this.marks.growing) this.camera.reveal(spots[spots.length - 1]);
  }

  firstUpdated() {
    // Playing means clicking, which would otherwise turn the wheel from scrolling to zooming.
    const letWheelScroll = (/** @type {WheelEvent} */ event) =>
      event.ctrlKey || event.metaKey || this.camera.zoom > 1 || event.stopPropagation();
    this.addEventListener('wheel', letWheelScroll, { capture: true, passive: true });
    /** @param {PointerEvent} event */
    const notePointer = (event) => {
      this.#reachPx = REACH_PX[/** @type {'pen'} */ (event.pointerType)] ?? REACH_PX.mouse;
      // Only a screen reader presses a spot itself, and its click follows.
      if (event.target !== this.#svg || this.viewOnly) event.stopPropagation();
    };
    this.addEventListener('pointerdown', notePointer, { capture: true });

    watchGestures(this.#svg, {
      grabs: (point) => this.camera.zoom > 1 || Boolean(this.#spotAt(point)),
      start: (point, event) => this.#press(point, event),
      drag: (point, step) => this.#drag(point, step),
      end: (point, isTap) => this.emit('lift', { spot: this.#pressed, at: this.camera.toBoard(point), isTap }),
      cancel: () => this.emit('abandon'),
      hover: (point) => this.#point(point && this.#spotAt(point)?.id),
      pinch: (factor, centre, step) => {
        this.camera.move(factor, centre, step);
        this.requestUpdate();
      },
    });
  }

  /**
   * The spot that a press here means. One that is wanted wins over a slightly nearer one that is not.
   * @param {Pixels} point
   */
  #spotAt(point) {
    const [x, y] = this.camera.toBoard(point);
    const { picture, wanted, marks } = this;
    const distance = (/** @type {Spot} */ spot) => Math.hypot(spot.x - x, spot.y - y);
    const isWanted = (/** @type {Spot} */ { id }) => marks.isArranging || wanted.includes(id);
    const cost = (/** @type {Spot} */ spot) => distance(spot) + (isWanted(spot) ? 0 : this.#reach / 2);
    const arms = picture.arms.filter((arm) => Math.hypot(arm.x - x, arm.y - y) <= this.#reach / 2);
    return picture.spots
      .filter(
        (spot) =>
          distance(spot) <= this.#reach * (isWanted(spot) ? GENEROSITY : 1) || arms.some((arm) => arm.spot === spot.id),
      )
      .sort((a, b) => cost(a) - cost(b))[0];
  }

  /** @param {number | undefined} spot */
  #point(spot) {
    if (spot === this.#pointed) return;
    this.#pointed = spot;
    this.emit('point', { spot });
    this.requestUpdate();
  }

  /**
   * @param {Pixels} point
   * @param {PointerEvent} event
   */
  #press(point, { shiftKey }) {
    const spot = (this.#pressed = this.#spotAt(point));
    this.#useKeys(false);
    this.#point(spot?.id);
    this.emit('press', { spot, at: this.camera.toBoard(point), reach: this.#reach, shiftKey });
  }

  /**
   * @param {Pixels} point
   * @param {Pixels} step
   */
  #drag(point, step) {
    if (this.#pressed) return this.emit('drag', { at: this.camera.toBoard(point) });
    this.camera.move(1, point, step);
    this.requestUpdate();
  }

  /** @param {boolean} hasKeys */
  #useKeys(hasKeys) {
    if (hasKeys !== this.hasKeys) this.emit('keys');
    this.hasKeys = hasKeys;
    this.requestUpdate();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.viewOnly || !this.keyboard.press(event)) return;
    event.preventDefault();
    this.#useKeys(true);
    this.#point(this.keyboard.cursor);
  }

  /** @param {FocusEvent} event */
  #noteFocus({ type }) {
    this.#useKeys(type === 'focus' && this.#svg.matches(':focus-visible'));
    if (type === 'blur') this.#point(undefined);
  }

  /**
   * A screen reader clicks a spot itself. A pointer's click goes to the picture, which has captured it.
   * @param {MouseEvent} event
   */
  #click({ target }) {
    const { spot } = /** @type {SVGElement} */ (target).closest('g')?.dataset ?? {};
    if (spot && !this.viewOnly) this.emit('pick', { spot: Number(spot) });
  }

  render() {
    const { camera, marks, viewOnly } = this;
    const grab = marks.isArranging || (camera.zoom > 1 && !this.#pointed);
    return html`<svg
        class="board ${viewOnly ? '' : grab ? 'grab' : this.#pointed ? 'aim' : ''}"
        viewBox=${camera.viewBox}
        .style=${`--px:${camera.pixel}px`}
        tabindex=${viewOnly ? nothing : 0}
        role=${viewOnly ? 'img' : 'listbox'}
        aria-label=${this.t(words.board)}
        aria-description=${viewOnly ? nothing : this.t(words.keys)}
        aria-activedescendant=${viewOnly || !this.picture.spots.length ? nothing : `spot-${this.keyboard.cursor}`}
        ?data-moving=${marks.isMoving}
        @keydown=${this.#key}
        @focus=${this.#noteFocus}
        @blur=${this.#noteFocus}
        @click=${this.#click}
      >
        ${drawing(this)}
      </svg>
      ${
        camera.zoom > 1
          ? html`<button class="show-all" @click=${this.showAll}>${this.t(sharedWords.zoomWhole)}</button>`
          : nothing
      }`;
  }
}

define('sobremesa-sprouts-board', Board);
