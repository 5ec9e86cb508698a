import type { Flocks } from './flock.js';
import type { Mountain } from './mountain.js';
import type { Pile } from './pile.js';

export interface Seat {
  readonly hand: Pile;
  /** The cards that anyone who watched every turn can be sure are in the hand. */
  readonly known: Pile;
  readonly flocks: Flocks;
  readonly mountains: readonly Mountain[];
  /** Penalty cards from lost flocks, which everyone saw. */
  readonly lost: Pile;
  /** Penalty cards from a hand over the limit, which lie face down. */
  readonly discarded: Pile;
}

export function penaltiesOf(seat: Seat): number {
  return seat.lost.length + seat.discarded.length;
}

export function scoreOf(seat: Seat): number {
  return seat.mountains.reduce((sum, { value }) => sum + value, 0) - penaltiesOf(seat);
}
