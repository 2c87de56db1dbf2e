import { catalog } from '../../core/language.js';
import { positionMessages } from './position-messages.js';

export const solverMessages = catalog({
  ...positionMessages,
  'sprouts-too-many-moves': [
    'This position has more than {#limit} different moves.',
    'Esta posición tiene más de {#limit} jugadas distintas.',
  ],
  'sprouts-memory': [
    'The solver does not have enough memory for this position.',
    'No hay memoria suficiente para resolver esta posición.',
  ],
  'sprouts-bad-book': ['The book is damaged.', 'El libro de jugadas está dañado.'],
  'sprouts-misere-nimber': ['Misère play has no nimbers.', 'En el juego misère no hay nimbers.'],
});
