/** @import { Ending, Point, Preview, StrokeCheck } from '../../../api/sprouts/game/types.js' */

/**
 * What the board shows besides its picture. Spots are given by their numbers, and moves are counted from 1.
 * @typedef {object} Marks
 * @property {number} [turn] the player in whose colour strokes, previews and lights are drawn
 * @property {boolean} [brussels] the spots are crosses
 * @property {boolean} [over] no move is left
 * @property {Ending | null} [ending] survivors, neighbours and pharisees
 * @property {number} [last] drawn bolder
 * @property {number} [growing] a move to show being drawn
 * @property {number[]} [blunders] moves with a red glow
 * @property {boolean} [numbers] every spot shows its number
 * @property {number[]} [wanted] the spots that a press favours and the arrows visit; by default the playable ones
 * @property {number[]} [reachable] spots with a halo
 * @property {number[]} [ends] the spots of the move being made
 * @property {Preview} [preview] the move being chosen
 * @property {{ points: Point[], legalCount: number, check: StrokeCheck }} [stroke] the curve under the pen
 * @property {(Preview & { verdict: 'win' | 'loss' | 'unknown' })[]} [candidates] moves that could be played
 * @property {{ at: Point, text: string }[]} [labels]
 * @property {{ spots: number[] }[]} [lit] what the reader points at
 * @property {boolean} [isChoosing] a move has been begun, so every arrow key belongs to the board
 * @property {boolean} [isArranging] a drag moves a spot
 * @property {boolean} [isMoving] the picture has not come to rest
 */

export {};
