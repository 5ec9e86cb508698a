// What MCTSBot's `enumerate` offers. A turn can have hundreds of legal moves, more than the bot has
// iterations, so each list settles the take and the discard by a rule of thumb.

import {
  type Card,
  colorOf,
  minus,
  type Mountain,
  type Move,
  numberOf,
  type Option,
  optionsFor,
  type Pile,
  plus,
  type Seat,
  type State,
} from '../../src/engine/index.js';
import { optionOf } from '../../src/engine/option.js';
import { seatAt } from '../../src/engine/state.js';

export const MOVE_LISTS = { narrow, middle, wide };
export type MoveList = keyof typeof MOVE_LISTS;

/** Every distinct play, with no claim and with the highest. */
function wide(state: State, seat: number): Move[] {
  const mover = seatAt(state, seat);
  const row = bestFirst(state.row, mover);
  return optionsFor(state, seat).flatMap((option) => claimOrNot(mover, row, option));
}

/** One play for each number, with no claim and with the highest. */
function middle(state: State, seat: number): Move[] {
  const mover = seatAt(state, seat);
  const row = bestFirst(state.row, mover);
  return onePerNumber(state, mover).flatMap((option) => claimOrNot(mover, row, option));
}

/** One play for each number, always with the highest claim. */
function narrow(state: State, seat: number): Move[] {
  const mover = seatAt(state, seat);
  const row = bestFirst(state.row, mover);
  return onePerNumber(state, mover).map((each) => complete(mover, row, each, highest(each.claims)));
}

/** All the cards of a number that lose no flock, or all of them if each would. */
function onePerNumber(state: State, mover: Seat): Option[] {
  return [...new Set(mover.hand.map(numberOf))].map((number) => {
    const all = mover.hand.filter((card) => numberOf(card) === number);
    const safe = all.filter((card) => fits(card, mover));
    return optionOf(state, mover, safe.length > 0 ? safe : all, number);
  });
}

function claimOrNot(mover: Seat, row: Pile, option: Option): Move[] {
  const move = complete(mover, row, option, null);
  const claim = highest(option.claims);
  return claim ? [move, { ...move, claim }] : [move];
}

function complete(mover: Seat, row: Pile, option: Option, claim: Mountain | null): Move {
  const { play, takeCount, discardCount } = option;
  const take = row.slice(0, takeCount);
  const discard =
    discardCount > 0
      ? bestFirst(plus(minus(mover.hand, play), take), mover).slice(-discardCount)
      : [];
  return { play, claim, take, discard };
}

function highest(claims: readonly Mountain[]): Mountain | null {
  return claims.reduce<Mountain | null>((a, b) => (a && a.value >= b.value ? a : b), null);
}

/** Low before high. A card that would cost its flock ranks as if it were 2.5 higher. */
function bestFirst(cards: Pile, mover: Seat): Card[] {
  const rank = (card: Card): number => numberOf(card) + (fits(card, mover) ? 0 : 2.5);
  return cards.toSorted((a, b) => rank(a) - rank(b));
}

function fits(card: Card, { flocks }: Seat): boolean {
  const top = flocks[colorOf(card)].at(-1);
  return !top || numberOf(top) <= numberOf(card);
}
