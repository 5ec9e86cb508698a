import { scoreOf, type Seat } from './seat.js';

export const END_REASONS = ['played-out'] as const;
export type EndReason = (typeof END_REASONS)[number];

export interface SeatResult {
  readonly seat: number;
  readonly score: number;
  readonly place: number;
}

export interface Ending {
  readonly reason: EndReason;
  /** In seat order. */
  readonly result: readonly SeatResult[];
}

/** Equal scores share a place, and the next place is skipped: 1, 1, 3. */
export function resultOf(seats: readonly Seat[]): SeatResult[] {
  const scores = seats.map(scoreOf);
  return scores.map((score, seat) => ({
    seat,
    score,
    place: 1 + scores.filter((other) => other > score).length,
  }));
}
