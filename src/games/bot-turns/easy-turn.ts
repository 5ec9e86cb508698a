import { easyMove } from '../../bots/easy.js';
import {
  type Chooser,
  type Command,
  optionsFor,
  type State,
  viewPosition,
} from '../../engine/index.js';

/** The `easy` bot's move for whoever is on turn, from what that seat can see. */
export function easyTurn(state: State, seat: number, by: Chooser): Command {
  const move = easyMove(viewPosition(state, seat), optionsFor(state, seat));
  return { type: 'play-turn', seat, by, move };
}
