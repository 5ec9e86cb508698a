import { type Pile, plus, seatAt, type State } from '../engine/index.js';
import { cardsLeft, prospects } from './evaluation.js';
import { herdsOf } from './herd.js';
import { tunedWeights } from './weights.js';

/** The next seat would not have taken every goat that it wants. */
const SHARE_MISSED = 0.5;
/** Two turns' worth: this seat's, and the next. */
const CARDS_UNTIL_THEN = 4;

/** In points, what a take is worth for keeping goats from the next seat, beyond an average take. */
export function denialFor(state: State, seat: number): (take: Pile) => number {
  const { row, seats } = state;
  const next = seatAt(state, (seat + 1) % seats.length);
  const { mover } = tunedWeights(seats.length)(cardsLeft(state, CARDS_UNTIL_THEN));
  const worths = row.map((card) =>
    prospects(herdsOf(state, next, plus(next.known, [card])), mover),
  );
  const mean = worths.reduce((sum, worth) => sum + worth, 0) / row.length;
  const share = SHARE_MISSED / (seats.length - 1);
  return (take) =>
    share * take.reduce((sum, card) => sum + (worths[row.indexOf(card)] as number) - mean, 0);
}
