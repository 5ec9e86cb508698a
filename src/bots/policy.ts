import { type Move, optionsFor, type State, viewPosition } from '../engine/index.js';
import { easyMove } from './easy.js';

/** A good move for the seat on turn, fast. It reads no card that the seat cannot see. */
export function policyMove(state: State): Move {
  const seat = state.toMove ?? 0;
  return easyMove(viewPosition(state, seat), optionsFor(state, seat));
}
