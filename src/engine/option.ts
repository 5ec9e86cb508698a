import { COLORS, numberOf } from './card.js';
import { flockSizeAfter } from './flock.js';
import type { Mountain } from './mountain.js';
import { countOf, NO_CARDS, plus, sorted, type Pile } from './pile.js';
import { discardCountFor, goatsNeeded, takeCountFor } from './rules.js';
import type { Seat } from './seat.js';
import { seatAt, type State } from './state.js';

/** A legal play and what follows from it. Any cards will do for the take and the discard. */
export interface Option {
  readonly play: Pile;
  readonly claims: readonly Mountain[];
  readonly takeCount: number;
  readonly discardCount: number;
}

/** Every distinct play, lowest number first; none when it is not this seat's turn. */
export function optionsFor(state: State, seat: number): Option[] {
  if (seat !== state.toMove) return [];
  const mover = seatAt(state, seat);
  const hand = sorted(mover.hand);
  const numbers = [...new Set(hand.map(numberOf))].sort((a, b) => a - b);
  return numbers.flatMap((number) =>
    selections(hand.filter((card) => numberOf(card) === number))
      .filter((play) => play.length > 0)
      .map((play) => optionOf(state, mover, play, number)),
  );
}

export function optionOf(state: State, mover: Seat, play: Pile, numberPlayed: number): Option {
  const takeCount = takeCountFor(numberPlayed, state.row.length);
  const discardCount = discardCountFor(mover.hand.length - play.length + takeCount);
  return { play, claims: claimsAfter(state, mover, play), takeCount, discardCount };
}

function claimsAfter(state: State, mover: Seat, play: Pile): Mountain[] {
  const claims: Mountain[] = [];
  for (const color of COLORS) {
    const goats = flockSizeAfter(mover.flocks[color], play, color);
    let previous = 0;
    for (const value of state.mountains[color]) {
      if (goats < goatsNeeded(value, state.rules)) break;
      // Twin mountains are one choice.
      if (value !== previous) claims.push({ color, value });
      previous = value;
    }
  }
  return claims;
}

/** Each distinct way to choose from sorted cards, the empty choice included. */
function selections(cards: Pile): Pile[] {
  const [kind] = cards;
  if (!kind) return [NO_CARDS];
  const copies = countOf(cards, kind);
  return selections(cards.slice(copies)).flatMap((others) =>
    Array.from({ length: copies + 1 }, (_, count) => plus(cards.slice(0, count), others)),
  );
}
