import { type Move, scoreOf, seatAt, type State, takeCountFor } from '../engine/index.js';
import { draftMove } from './draft.js';
import { bestRival, cardsLeft, doubt } from './evaluation.js';
import { countAt, herdsOf } from './herd.js';
import type { Scale } from './traits.js';
import { tunedWeights, type Weights } from './weights.js';

/**
 * A good move for the seat on turn, fast enough for playouts: one draft for each number in the
 * hand, and the best of those. It reads no card that the seat cannot see.
 */
export function policyMove(state: State): Move {
  return policyMoveWith(state, tunedWeights(state.seats.length));
}

export function policyMoveWith(state: State, weights: Weights): Move {
  const seat = state.toMove;
  if (seat === null) throw new Error('The game is over: there is no move to choose.');
  const me = seatAt(state, seat);
  const score = scoreOf(me);
  const herds = herdsOf(state, me, me.hand);
  const hand = herds[0].hand + herds[1].hand + herds[2].hand;

  let best: Move | undefined;
  let bestLead = -Infinity;
  let rivalScale: Scale | undefined;
  let toBeat = 0;
  for (let number = 1; number <= 5; number++) {
    if (countAt(hand, number) === 0) continue;
    const takeCount = takeCountFor(number, state.row.length);
    const left = cardsLeft(state, takeCount);
    const { mover, rival } = weights(left);
    // Rivals need weighing again only if this take brings on another stage of the game.
    if (rival !== rivalScale) toBeat = bestRival(state, me, rival);
    rivalScale = rival;

    const { move, worth } = draftMove({ state, seat, number, takeCount, scale: mover }, herds);
    const lead = (score + worth - toBeat) / doubt(left);
    if (lead <= bestLead) continue;
    best = move;
    bestLead = lead;
  }
  if (!best) throw new Error('The seat on turn holds no card.');
  return best;
}
