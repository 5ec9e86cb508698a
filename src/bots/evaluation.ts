import { passesFor, type Pile, scoreOf, type Seat, seatAt, type State } from '../engine/index.js';
import { type Herds, herdsOf } from './herd.js';
import { handWorth, herdWorth, type Scale } from './traits.js';
import { tunedWeights } from './weights.js';

/** A turn draws about this many cards. */
const CARDS_A_TURN = 2;
/** About this share of the goats drawn in a first pass is spent, and comes round again. */
const SHARE_SPENT = 0.6;

/**
 * From 0 to 1, how well the game stands for the seat that has just moved. It ranks positions, and
 * is only roughly a chance of winning. It reads no card that the seat cannot see. A `bonus`
 * in points is for what the position does not show, and lapses when the game is over.
 */
export function evaluate(state: State, seat: number, bonus = 0): number {
  const weights = tunedWeights(state.seats.length);
  const left = cardsLeft(state, 0);
  const { mover, rival } = weights(left);
  const me = seatAt(state, seat);
  const lead = projected(state, me, me.hand, mover) - bestRival(state, me, rival);
  return 1 / (1 + Math.exp(-(left > 0 ? lead + bonus : lead) / doubt(left)));
}

/** The final score to expect, give or take an amount that is the same for every seat. */
export function projected(state: State, seat: Seat, hand: Pile, scale: Scale): number {
  return scoreOf(seat) + prospects(herdsOf(state, seat, hand), scale);
}

export function prospects([red, blue, green]: Herds, scale: Scale): number {
  const herds = herdWorth(red, scale) + herdWorth(blue, scale) + herdWorth(green, scale);
  return herds + handWorth(red, blue, green, scale);
}

/** Leavers place last whatever they score, so they are no threat. */
export function bestRival(state: State, me: Seat, scale: Scale): number {
  let best = -Infinity;
  for (const seat of state.seats) {
    if (seat !== me && !seat.left) best = Math.max(best, projected(state, seat, seat.known, scale));
  }
  return best;
}

/** How many points a lead may be off by. Dividing by it makes a leader hurry, and others stall. */
export function doubt(cardsLeft: number): number {
  return cardsLeft > 0 ? 1.3 + 0.5 * Math.sqrt(cardsLeft) : 0.7;
}

/**
 * The game's length from here, in cards for each player; 0 once it is over. With a `takeCount`,
 * it is the length after one more turn that takes so many.
 */
export function cardsLeft(state: State, takeCount: number): number {
  const { seats, finalTurnsLeft, rules } = state;
  if (finalTurnsLeft !== null) {
    return (CARDS_A_TURN * (finalTurnsLeft - Math.sign(takeCount))) / seats.length;
  }
  const deck = Math.max(0, state.decks.length - state.drawn - takeCount);
  const secondDeck =
    state.pass < passesFor(seats.length)
      ? state.discardPile.length + SHARE_SPENT * deck + seats.length
      : 0;
  return (deck + secondDeck) / seats.length + (rules.finalRound ? CARDS_A_TURN : 0);
}
