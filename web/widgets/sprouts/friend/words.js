import { catalog } from '../../../api/core/language.js';

export const friendWords = catalog({
  send: ['Send the move', 'Enviar la jugada'],
  sendAgain: ['Send it again', 'Enviarla otra vez'],
  invite: ['Send the invitation', 'Enviar la invitación'],
  yourName: ['Your name', 'Tu nombre'],
  theirName: ['Your friend’s name', 'El de tu rival'],
  challenge: ['A game of Sprouts? It is your move.', '¿Una partida de Brotes? Te toca.'],
  message: ['Your move at Sprouts.', 'Te toca en los Brotes.'],
  lastMessage: ['The last move of our game of Sprouts.', 'La última jugada de nuestra partida de Brotes.'],
});
