import { catalog } from '../../core/language.js';

/**
 * A fault in one move of a record.
 * @param {string} english
 * @param {string} spanish
 * @returns {[string, string]}
 */
const inMove = (english, spanish) => [`Move {move}, “{found}”: ${english}`, `Jugada {move}, «{found}»: ${spanish}`];

export const gameMessages = catalog({
  'spot-count': ['A game starts with 1 to {spot} spots.', 'Una partida empieza con entre 1 y {spot} puntos.'],
  'no-such-spot': ['There is no spot {spot}.', 'No existe el punto {spot}.'],
  'illegal-move': ['That move is not legal in this position.', 'Esa jugada no es válida en esta posición.'],
  'no-room': ['The drawing is too tight to take this move.', 'El dibujo está demasiado apretado para esta jugada.'],
  'saved-damaged': ['This saved game is damaged or cut short.', 'Esta partida guardada está dañada o incompleta.'],
  'record-empty': [
    'The record is empty. One looks like “3+ 1(4)2 3(5)3”.',
    'La anotación está vacía. Un ejemplo: «3+ 1(4)2 3(5)3».',
  ],
  'record-heading': [
    'A record starts with its spots, such as “5+”, or “5-” for misère, not with “{found}”.',
    'Una anotación empieza por sus puntos, como «5+», o «5-» en misère, y no por «{found}».',
  ],
  'record-size': [
    'A game starts with 1 to {most} spots, so “{found}” cannot start one.',
    'Una partida empieza con entre 1 y {most} puntos, así que no puede empezar por «{found}».',
  ],
  'record-players': [
    "The players' names are too long, or their bracket is not closed.",
    'Los nombres de los jugadores son demasiado largos, o falta cerrar su paréntesis.',
  ],
  'record-syntax': inMove('a move looks like 1(5)2 or 1(5)1[2-4].', 'una jugada se escribe como 1(5)2 o 1(5)1[2-4].'),
  'record-brussels-syntax': inMove(
    'a move names the arms of its crosses, as in 1a(5)2c.',
    'una jugada nombra los brazos de sus cruces, como en 1a(5)2c.',
  ),
  'record-no-spot': inMove('there is no spot {spot} yet.', 'todavía no existe el punto {spot}.'),
  'record-numbering': inMove('the new spot should be number {spot}.', 'el punto nuevo debería ser el {spot}.'),
  'record-no-life': inMove('spot {spot} already has three curves.', 'el punto {spot} ya tiene tres curvas.'),
  'record-no-arm': inMove('cross {spot} does not have that arm free.', 'la cruz {spot} no tiene libre ese brazo.'),
  'record-loop': inMove(
    'a loop needs two lives, and spot {spot} has one.',
    'un lazo necesita dos vidas y al punto {spot} le queda una.',
  ),
  'record-apart': inMove('its ends are in different regions.', 'sus extremos están en regiones distintas.'),
  'record-no-access': inMove(
    'spot {spot} cannot be reached from the new spot.',
    'desde el punto nuevo no se puede llegar al punto {spot}.',
  ),
  'record-cannot-cut': inMove('it cannot cut off spot {spot}.', 'no puede separar el punto {spot}.'),
  'record-ambiguous': inMove(
    'it could be drawn in two regions. After the new spot, write @ and a spot of the region you mean.',
    'podría trazarse en dos regiones. Tras el punto nuevo, escribe @ y un punto de la región elegida.',
  ),
  'record-over': inMove('the game was already over.', 'la partida ya había terminado.'),
  'record-winner': [
    'The record gives the game to {found}, but the other player won it.',
    'La anotación da la victoria a {found}, pero ganó el otro jugador.',
  ],
  'record-trailing': [
    '“{found}” comes after the result. Give one game at a time.',
    '«{found}» aparece después del resultado. Indica una sola partida cada vez.',
  ],
});
