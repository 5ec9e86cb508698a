// Clocks run on game time: wall time, less all the time in which no move could be made. It stands
// still through an outage or a pause, so giving time back to every clock changes a single row.

import type { Heartbeat } from './heartbeat.entity.js';

export type Pulse = Omit<Heartbeat, 'id'>;

export const BEAT_MS = 500;
/** A longer silence is an outage, and is given back whole. */
export const OUTAGE_MS = 2000;

export const MINUTE = 60;
export const DAY = 24 * 60 * MINUTE;

/** An outage that no beat has credited yet is already left out. */
export function gameTime(pulse: Pulse, now: Date): number {
  const standsStill = pulse.paused || now.getTime() - pulse.beatAt > OUTAGE_MS;
  // A wall clock that is behind the heartbeat would start turns that are already late.
  return standsStill
    ? provenTime(pulse)
    : Math.max(provenTime(pulse), now.getTime() - pulse.credit);
}

/** The latest game time at which a server is known to have been up. Only this makes a turn late. */
export function provenTime({ beatAt, credit }: Pulse): number {
  return beatAt - credit;
}

export function wallTime(time: number, pulse: Pulse, now: Date): Date {
  return new Date(now.getTime() + time - gameTime(pulse, now));
}
