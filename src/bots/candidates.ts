import { type Move, optionsFor, type State, viewPosition } from '../engine/index.js';
import { easyMove } from './easy.js';

/** Up to `count` moves worth a closer look, best first. The same in every world of one sight. */
export function candidateMoves(state: State, count: number): Move[] {
  const seat = state.toMove ?? 0;
  const position = viewPosition(state, seat);
  const options = optionsFor(state, seat);
  const others = options.map((option) => easyMove(position, [option]));
  return [easyMove(position, options), ...others].slice(0, count);
}
