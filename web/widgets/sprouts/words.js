import { catalog } from '../../api/core/language.js';

export const words = catalog({
  // Whose turn, and who won
  'turn-player': ['Player {player} to move', 'Turno del jugador {player}'],
  'turn-you': ['Your move', 'Te toca'],
  'turn-computer': ['The computer’s move', 'Le toca a la máquina'],
  'wins-player': ['Player {player} wins', 'Gana el jugador {player}'],
  'wins-you': ['You win', 'Has ganado'],
  'wins-computer': ['The computer wins', 'Gana la máquina'],
  prompt: [
    'Draw a curve from spot to spot, or tap two spots. The last move wins.',
    'Traza una curva de un punto a otro, o toca dos puntos. Gana quien hace la última jugada.',
  ],
  promptMisere: [
    'Draw a curve from spot to spot, or tap two spots. The last move loses.',
    'Traza una curva de un punto a otro, o toca dos puntos. Pierde quien hace la última jugada.',
  ],
  promptBrussels: [
    'Draw a curve between two free ends, or tap two crosses.',
    'Traza una curva entre dos extremos libres, o toca dos cruces.',
  ],
  ended: [
    'No move is left after {played} moves, and the last move wins.',
    'Tras {played} jugadas no queda ninguna, y gana quien hizo la última.',
  ],
  endedMisere: [
    'No move is left after {played} moves, and the last move loses.',
    'Tras {played} jugadas no queda ninguna, y pierde quien hizo la última.',
  ],
  resigned: [
    'The record ends here, with a resignation. You may play on.',
    'La partida anotada termina aquí, por abandono. Puedes seguir jugando.',
  ],
  arranging: [
    'Drag any spot to move it. Press the button again to go back to drawing.',
    'Arrastra un punto para moverlo. Pulsa de nuevo el botón para volver a dibujar.',
  ],

  // For screen readers
  'drew-player': [
    'Player {player} joined {from} to {to}, making spot {spot}.',
    'El jugador {player} unió {from} con {to} y creó el punto {spot}.',
  ],
  'drew-you': ['You joined {from} to {to}, making spot {spot}.', 'Uniste {from} con {to} y creaste el punto {spot}.'],
  'drew-computer': [
    'The computer joined {from} to {to}, making spot {spot}.',
    'La máquina unió {from} con {to} y creó el punto {spot}.',
  ],
  separated: ['That cuts off {spots}.', 'La curva aísla {spots}.'],
  atMove: ['After move {played} of {total}', 'Tras la jugada {played} de {total}'],

  // What the computer knows
  thinking: ['It is thinking…', 'Está pensando…'],
  waiting: ['It waits while you look through the game.', 'Espera mientras repasas la partida.'],
  'reply-won': ['The computer has a proof that it wins.', 'La máquina tiene una demostración de que gana.'],
  'reply-lost': [
    'The computer has proved that you can win. Can you find how?',
    'La máquina ha demostrado que puedes ganar. ¿Encuentras cómo?',
  ],
  'reply-guess': [
    'The computer found no proof in time, so that move is a guess.',
    'La máquina no halló a tiempo una demostración: esa jugada es una conjetura.',
  ],
  'reply-chance': [
    'The computer is guessing: at this level it does not look that far ahead.',
    'La máquina juega a ojo: en este nivel no mira tan lejos.',
  ],
  seeking: ['Looking for a good move…', 'Buscando una buena jugada…'],
  'hint-won': [
    'This move, from {from} to {to}, is proved to win.',
    'Esta jugada, de {from} a {to}, gana: está demostrado.',
  ],
  'hint-lost': [
    'Every move loses against best play. Try this one, from {from} to {to}.',
    'Todas las jugadas pierden ante un juego perfecto. Prueba esta, de {from} a {to}.',
  ],
  'hint-guess': [
    'No proof was found in time. This move, from {from} to {to}, is a guess.',
    'No se halló a tiempo una demostración. Esta jugada, de {from} a {to}, es una conjetura.',
  ],
  'leads-player': [
    'Proved: player {player} can force a win.',
    'Demostrado: el jugador {player} puede forzar la victoria.',
  ],
  'leads-you': ['Proved: you can force a win.', 'Demostrado: puedes forzar la victoria.'],
  'leads-computer': ['Proved: the computer can force a win.', 'Demostrado: la máquina puede forzar la victoria.'],
  weighing: ['Working out who is winning…', 'Calculando quién va ganando…'],
  unproved: ['Who is winning could not be proved in time.', 'No dio tiempo a demostrar quién va ganando.'],

  // The review
  review: ['Review the game', 'Repasar la partida'],
  reviewShort: ['Review', 'Repaso'],
  'erred-player': [
    'Move {move} lost the game: until then player {player} could force a win.',
    'La jugada {move} perdió la partida: hasta entonces el jugador {player} podía forzar la victoria.',
  ],
  'erred-you': [
    'Move {move} lost the game: until then you could force a win.',
    'La jugada {move} perdió la partida: hasta entonces podías forzar la victoria.',
  ],
  'erred-computer': [
    'Move {move} lost the game: until then the computer could force a win.',
    'La jugada {move} perdió la partida: hasta entonces la máquina podía forzar la victoria.',
  ],
  'doomed-player': [
    'No move lost this game: player {player} never had a winning one.',
    'Ninguna jugada perdió la partida: el jugador {player} nunca tuvo una ganadora.',
  ],
  'doomed-you': [
    'No move lost this game: you never had a winning one. Try changing who starts.',
    'Ninguna jugada perdió la partida: nunca tuviste una ganadora. Prueba a cambiar quién empieza.',
  ],
  'doomed-computer': [
    'No move lost this game: the computer never had a winning one.',
    'Ninguna jugada perdió la partida: la máquina nunca tuvo una ganadora.',
  ],
  reviewPartial: [
    'The game was already decided after move {move}. The position before could not be solved in time.',
    'La partida ya estaba decidida tras la jugada {move}. No dio tiempo a resolver la posición anterior.',
  ],
  showBetter: ['Show a winning move', 'Ver una jugada ganadora'],
  losingMark: ['?? lost the game', '?? perdió la partida'],
  mistakeMark: ['? mistake', '? error'],

  // The mathematics
  lives: ['{lives} {lives|life|lives} left.', '{lives|Queda|Quedan} {lives} {lives|vida|vidas}.'],
  livesUsable: [
    '{lives} lives left, {usableLives} within reach.',
    'Quedan {lives} vidas, {usableLives} aprovechables.',
  ],
  freeEnds: ['There are always {lives} free ends.', 'Siempre hay {lives} extremos libres.'],
  lasts: [
    'This game will last {shortest} to {longest} moves in all.',
    'La partida durará de {shortest} a {longest} jugadas en total.',
  ],
  lastsExactly: ['This game will last exactly {longest} moves.', 'La partida durará exactamente {longest} jugadas.'],
  moveNumber: ['move {move}', 'jugada {move}'],
  census: [
    'Each survivor keeps one life and owns two dead neighbours. The other dead spots are the p pharisees, and they fix the number m of moves on n spots.',
    'Cada superviviente conserva una vida y tiene dos vecinos muertos. Los demás puntos muertos son los p fariseos, que fijan el número m de jugadas con n puntos.',
  ],
  brusselsProof: [
    'A move uses two free ends and makes two, so there are always {lives}. Every region keeps at least one, and the game stops when each has just one: {regions} regions, which took {splits} moves to make. Each remaining move joined two separate pieces, and that can happen only {joins} {joins|time|times}. No choice made any difference.',
    'Cada jugada gasta dos extremos libres y crea dos, así que siempre hay {lives}. Toda región conserva al menos uno, y el juego acaba cuando cada una tiene solo uno: {regions} regiones, que costaron {splits} jugadas. Cada una de las demás unió dos piezas sueltas, y eso solo puede ocurrir {joins} {joins|vez|veces}. Ninguna decisión influyó.',
  ],

  // Controls
  hint: ['Hint', 'Pista'],
  resume: ['Play on', 'Seguir'],
  newGame: ['New game', 'Otra partida'],
  bringBack: ['Bring back the last game', 'Recuperar la partida anterior'],
  arrange: ['Move spots', 'Mover puntos'],
  spots: ['Spots', 'Puntos'],
  crosses: ['Crosses', 'Cruces'],
  opponent: ['Opponent', 'Rival'],
  friend: ['Another person', 'Otra persona'],
  beginner: ['Computer: beginner', 'Máquina: principiante'],
  casual: ['Computer: casual', 'Máquina: aficionada'],
  strong: ['Computer: strong', 'Máquina: fuerte'],
  perfect: ['Computer: perfect', 'Máquina: perfecta'],
  options: ['Options', 'Opciones'],
  game: ['Game', 'Juego'],
  sprouts: ['Sprouts', 'Brotes'],
  brussels: ['Brussels Sprouts', 'Coles de Bruselas'],
  lastMove: ['The last move', 'La última jugada'],
  normal: ['Wins', 'Gana'],
  misere: ['Loses (misère)', 'Pierde (misère)'],
  starts: ['Who starts', 'Quién empieza'],
  you: ['You', 'Tú'],
  computer: ['The computer', 'La máquina'],
  timeLimit: ['Time to think', 'Tiempo para pensar'],
  verdict: ['Show who is winning', 'Mostrar quién va ganando'],
  breathe: ['Make room after each move', 'Hacer sitio tras cada jugada'],
  numbers: ['Number the spots', 'Numerar los puntos'],
  refusedAttributes: [
    'This is not a possible setting, so it was ignored: {refused}',
    'Este ajuste no es posible, así que se ha ignorado: {refused}',
  ],

  // Records
  moves: ['Moves and record', 'Jugadas y anotación'],
  moveList: ['Go to a move', 'Ir a una jugada'],
  start: ['Start', 'Inicio'],
  record: ['Tournament notation', 'Notación de torneo'],
  replay: ['Replay this record', 'Reproducir esta partida'],
  faultyRecord: [
    'The record could be followed only this far. The reason is under it.',
    'La anotación solo se pudo seguir hasta aquí. El motivo está debajo de ella.',
  ],
  replaying: ['Drawing move {played}…', 'Trazando la jugada {played}…'],
  position: ['Position', 'Posición'],
  copyPosition: ['Copy the position', 'Copiar la posición'],
  analyse: ['Analyse it', 'Analizarla'],

  // How to play
  howToPlay: ['How to play', 'Cómo se juega'],
  rules: [
    'Take turns to join two spots, or a spot to itself, with a curve that touches nothing else. A new spot appears on it. A spot has three lives, shown as leaves, and each curve end uses one, whichever side it comes from.',
    'Por turnos, se unen dos puntos, o un punto consigo mismo, con una curva que no toque nada más. Sobre ella nace un punto nuevo. Un punto tiene tres vidas, sus hojas, y cada extremo de curva gasta una, llegue por donde llegue.',
  ],
  rulesBrussels: [
    'Take turns to join two free ends with a curve that touches nothing else. A bar across the curve makes two new ends.',
    'Por turnos, se unen dos extremos libres con una curva que no toque nada más. Un trazo que la cruza crea dos extremos nuevos.',
  ],
  gestures: [
    'Tap one spot twice for a loop. Pinch, or scroll with Ctrl, to zoom, and then drag the paper to pan. Drag with Shift to move a spot.',
    'Toca dos veces un punto para hacer un lazo. Pellizca, o usa la rueda con Ctrl, para acercar, y arrastra el papel para desplazarte. Arrastra con Mayús para mover un punto.',
  ],
});
