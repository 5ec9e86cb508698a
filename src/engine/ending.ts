import { scoreOf, type Seat } from './seat.js';

export const END_REASONS = ['played-out', 'one-contender', 'no-person', 'aborted'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface SeatResult {
  readonly seat: number;
  readonly score: number;
  readonly place: number;
}

export interface Ending {
  readonly reason: EndReason;
  /** In seat order. An aborted game has none. */
  readonly result: readonly SeatResult[] | null;
}

/** Equal scores share a place, and the next place is skipped: 1, 1, 3. */
export function resultOf(seats: readonly Seat[]): SeatResult[] {
  return seats.map((seat, index) => ({
    seat: index,
    score: scoreOf(seat),
    place: 1 + seats.filter((other) => isAhead(other, seat)).length,
  }));
}

/** Leavers place last whatever their score, and the earlier leaver lower. */
function isAhead(one: Seat, other: Seat): boolean {
  if (other.left) return !one.left || one.left.order > other.left.order;
  return !one.left && scoreOf(one) > scoreOf(other);
}
