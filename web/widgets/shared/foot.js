import { css, html, nothing } from 'lit';
import { SobremesaError } from '../../api/core/error.js';
import { define, Part } from './part.js';
import { sharedWords as words } from './words.js';

/** The foot of every widget: where it is from, "Bring back" and Share, whose panel loads when first opened. */
class Foot extends Part {
  static properties = { earlier: {}, isOpen: { state: true }, failure: { state: true } };

  static styles = css`
    sobremesa-share {
      display: block;
      padding-bottom: 0.4em;
    }
    .foot {
      flex-wrap: nowrap;
    }
    .foot a {
      color: inherit;
      font-style: italic;
    }
    .foot > * {
      flex: none;
    }
    .foot > .bring-back {
      flex: 0 1 auto;
      display: flex;
      align-items: center;
      gap: 0.5em;
      min-width: 0;
      white-space: nowrap;
    }
    #earlier {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    @media print {
      sobremesa-share {
        display: none;
      }
    }
  `;

  constructor() {
    super();
    /** @type {import('./shelf.js').Work | undefined} */
    this.earlier = undefined;
    this.isOpen = false;
    /** @type {unknown} */
    this.failure = undefined;
  }

  async #toggle() {
    try {
      await import('../share/panel.js');
      [this.isOpen, this.failure] = [!this.isOpen, undefined];
    } catch {
      this.failure = new SobremesaError({ code: 'notLoaded' }, words);
    }
  }

  #bringBack() {
    if (!this.earlier) return nothing;
    const { description } = this.earlier;
    return html`<span class="bring-back" title=${description}>
      <button aria-describedby="earlier" @click=${() => this.host?.bringBack()}>${this.t(words.bringBack)}</button>
      <span id="earlier" class="note">${description}</span>
    </span>`;
  }

  render() {
    const site = this.host?.site;
    return html`<div class="row spread foot">
        <span class="note">${site ? html`<a href=${site} target="_blank" part="credit">Sobremesa</a>` : nothing}</span>
        ${this.#bringBack()}
        <button class="quiet" aria-expanded=${this.isOpen} @click=${this.#toggle}>${this.t(words.share)}</button>
      </div>
      ${this.failure ? html`<p class="error" role="alert">${this.describe(this.failure)}</p>` : nothing}
      ${this.isOpen ? html`<sobremesa-share-panel></sobremesa-share-panel>` : nothing}`;
  }
}

define('sobremesa-share', Foot);
