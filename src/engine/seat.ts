import type { Flocks } from './flock.js';
import type { Mountain } from './mountain.js';
import type { Pile } from './pile.js';

export const LEAVE_REASONS = ['resigned', 'forfeited', 'removed'] as const;
export type LeaveReason = (typeof LEAVE_REASONS)[number];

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
  /** The turns that it took while its player sat there, and those of them that a stand-in played. */
  readonly ownTurns: number;
  readonly misses: number;
  /** How many of its latest turns a stand-in played. */
  readonly missesInARow: number;
  /** Once its player is gone. `order` is 0 for the game's first leaver. */
  readonly left: { readonly reason: LeaveReason; readonly order: number } | null;
}

export function penaltiesOf(seat: Seat): number {
  return seat.lost.length + seat.discarded.length;
}

export function scoreOf(seat: Seat): number {
  return seat.mountains.reduce((sum, { value }) => sum + value, 0) - penaltiesOf(seat);
}
