import { numberOf } from './card.js';
import type { Move } from './move.js';
import { optionOf } from './option.js';
import { exchange, NO_CARDS } from './pile.js';
import { sample, type Random } from './random.js';
import { seatAt, type State } from './state.js';

/**
 * A legal move for the seat on turn. Any legal move can come up, though not with equal odds:
 * listing all the options first would cost a playout more than the rest of the turn.
 */
export function randomMove(state: State, random: Random): Move {
  if (state.toMove === null) throw new Error('The game is over: there is no move to choose.');
  const mover = seatAt(state, state.toMove);
  const { hand } = mover;

  const leadIndex = random(hand.length);
  const lead = hand[leadIndex];
  if (!lead) throw new Error('The seat on turn holds no card.');
  const number = numberOf(lead);
  const play = hand.filter(
    (card, index) => index === leadIndex || (numberOf(card) === number && random(2) === 0),
  );

  const { claims, takeCount, discardCount } = optionOf(state, mover, play, number);
  // The index one past the end stands for claiming nothing.
  const claim = claims[random(claims.length + 1)] ?? null;
  const take = sample(state.row, takeCount, random);
  const discard =
    discardCount > 0 ? sample(exchange(hand, play, take), discardCount, random) : NO_CARDS;
  return { play, claim, take, discard };
}
