import { catalog } from '../core/language.js';

export const roomCaptions = catalog({
  room: [
    'A room of {#rows} by {#columns} squares, with {#wallCount} {wallCount|wall|walls}.',
    'Una sala de {#rows} por {#columns} casillas, con {#wallCount} {wallCount|muro|muros}.',
  ],
  question: [
    'A robot steps only north or east. From which squares can it not reach the exit?',
    'Un robot solo va al norte o al este. ¿Desde qué casillas no llega a la salida?',
  ],
  someStuck: [
    '{#stuck} {stuck|square is|squares are} stuck, and hatched.',
    'Hay {#stuck} {stuck|casilla atrapada|casillas atrapadas}, a rayas.',
  ],
  noneStuck: ['No square is stuck.', 'No hay casillas atrapadas.'],
  open: ['({x}, {y}) has a way out.', '({x}, {y}) tiene salida.'],
  stuck: [
    '({x}, {y}) is stuck. It reaches only the shaded part, and runs into {#count} {count|wall|walls}.',
    '({x}, {y}) está atrapada. Solo llega a la parte sombreada, y choca con {#count} {count|muro|muros}.',
  ],
  wall: ['({x}, {y}) is wall.', '({x}, {y}) es muro.'],

  start: [
    'The robot starts at ({x}, {y}). It tries east first, and remembers each fork.',
    'El robot sale de ({x}, {y}). Prueba primero al este, y recuerda cada cruce.',
  ],
  walking: [
    'Step {#steps}, with {#forks} {forks|fork|forks} remembered.',
    'Paso {#steps}, con {#forks} {forks|cruce|cruces} en la memoria.',
  ],
  back: [
    'Step {#steps}: a dead end, so back to the fork at ({x}, {y}).',
    'Paso {#steps}: no hay paso, así que vuelve al cruce de ({x}, {y}).',
  ],
  escaped: ['Out after {#steps} {steps|step|steps}.', 'Sale tras {#steps} {steps|paso|pasos}.'],
  trapped: [
    'Stuck: it took {#steps} {steps|step|steps} to be sure.',
    'Atrapado: {#steps} {steps|paso|pasos} hasta saberlo.',
  ],
  'gave-up': ['Still walking after {#steps} steps.', 'Sigue andando tras {#steps} pasos.'],
  steps: ['{#steps} {steps|step|steps}', '{#steps} {steps|paso|pasos}'],

  ruleStart: [
    'A square is blocked if it is wall, or if its neighbours to the north and east both are.',
    'Una casilla está bloqueada si es muro, o si lo están sus vecinas del norte y del este.',
  ],
  ruleExit: ['({x}, {y}) is the exit, so it is open.', '({x}, {y}) es la salida, así que está abierta.'],
  ruleNorth: [
    'The square north of ({x}, {y}) is open, so this one is too.',
    'La casilla al norte de ({x}, {y}) está abierta, así que esta también.',
  ],
  ruleEast: [
    'The square east of ({x}, {y}) is open, so this one is too.',
    'La casilla al este de ({x}, {y}) está abierta, así que esta también.',
  ],
  ruleStuck: [
    'North and east of ({x}, {y}) are both blocked, so it is stuck.',
    'Al norte y al este de ({x}, {y}) no hay paso, así que está atrapada.',
  ],
  soFar: ['{#stuck} stuck', '{#stuck} {stuck|atrapada|atrapadas}'],

  sweepStart: [
    'A line sweeps south. It stops only where the rows change.',
    'Una línea barre hacia el sur. Solo para donde cambian las filas.',
  ],
  sweeping: [
    'Stop {#steps} settles {#rows} {rows|row|rows}: {#stuck} stuck so far.',
    'La parada {#steps} resuelve {#rows} {rows|fila|filas}: {#stuck} {stuck|atrapada|atrapadas} hasta aquí.',
  ],
  swept: [
    'The sweep settles all {#squares} squares in {#steps} {steps|stop|stops}.',
    'El barrido resuelve las {#squares} casillas en {#steps} {steps|parada|paradas}.',
  ],
  stops: [
    '{#steps} {steps|stop|stops} · {#stuck} stuck',
    '{#steps} {steps|parada|paradas} · {#stuck} {stuck|atrapada|atrapadas}',
  ],
});
