// The elements and their events, for TypeScript. JSDoc cannot add to the DOM's own maps.
import { SobremesaElement } from '../../types/widgets/embed.js';

export { SobremesaElement };

declare global {
  interface HTMLElementTagNameMap {
    'sobremesa-biobots': SobremesaElement;
    'sobremesa-chocolate': SobremesaElement;
    'sobremesa-sprouts': SobremesaElement;
    'sobremesa-sprouts-analysis': SobremesaElement;
    'sobremesa-sprouts-puzzles': SobremesaElement;
    'sobremesa-cake': SobremesaElement;
  }

  interface GlobalEventHandlersEventMap {
    /** The tool has loaded and is on screen. */
    'sobremesa-ready': CustomEvent<null>;
    /** The reader changed something. */
    'sobremesa-change': CustomEvent<{ state: string }>;
    /** The reader's work is about to be replaced, and "Bring back" will restore it. */
    'sobremesa-set-aside': CustomEvent<{ state: string; description: string }>;
    /** There is a new answer, which is also the element's `result`. */
    'sobremesa-result': CustomEvent<Record<string, unknown>>;
    /** The tool, or the state it was given, could not be opened. */
    'sobremesa-error': CustomEvent<{ error: Error }>;
    /** The reader asked for another tool. Cancel it to show that tool yourself. */
    'sobremesa-open': CustomEvent<{ tool: string; state: string }>;
  }
}
