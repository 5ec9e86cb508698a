import { deckOf, type Random, shuffled, type State } from '../engine/index.js';
import { playOut } from './playout.js';

const PLAYOUTS = 40;
const THOUSANDTHS = 1000;

/** Each seat's chance of winning, for an onlooker who sees every hand but not the deck's order. */
export function chancesIn(state: State, random: Random): number[] {
  const deck = deckOf(state).toSorted();
  const ends = Array.from({ length: state.ending ? 1 : PLAYOUTS }, () =>
    sharesOfTheWin(playOut({ ...state, decks: shuffled(deck, random), drawn: 0 }, random)),
  );
  return asChances(state.seats.map((_, seat) => sum(ends.map((shares) => shares[seat] ?? 0))));
}

/** An aborted game has no result, so all who stayed share it. */
function sharesOfTheWin({ seats, ending }: State): number[] {
  const won = seats.map(({ left }, seat) => !left && (ending?.result?.[seat]?.place ?? 1) === 1);
  const winners = won.filter(Boolean).length;
  return won.map((isWinner) => Number(isWinner) / winners);
}

/** Rounds the running total and not each part, so that the parts still sum to 1. */
function asChances(wins: readonly number[]): number[] {
  const upTo = (seat: number): number =>
    Math.round((THOUSANDTHS * sum(wins.slice(0, seat))) / sum(wins));
  return wins.map((_, seat) => (upTo(seat + 1) - upTo(seat)) / THOUSANDTHS);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
