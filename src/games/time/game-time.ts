// Clocks run on game time: wall time, less all the time in which no move could be made. It stands
// still through an outage or a pause, so giving time back to every clock changes a single row.

import type { HeartbeatEntity } from './heartbeat.entity.js';

export type Heartbeat = Omit<HeartbeatEntity, 'id'>;

export const BEAT_MS = 500;
/** A longer silence is an outage, and is given back whole. */
export const OUTAGE_MS = 2000;

export const MINUTE = 60;
export const DAY = 24 * 60 * MINUTE;

/** An outage that no beat has credited yet is already left out. */
export function gameTime(heartbeat: Heartbeat, now: Date): number {
  const standsStill = heartbeat.paused || now.getTime() - heartbeat.beatAt > OUTAGE_MS;
  // A wall clock that is behind the heartbeat would start turns that are already late.
  return standsStill
    ? provenTime(heartbeat)
    : Math.max(provenTime(heartbeat), now.getTime() - heartbeat.credit);
}

/** The latest game time at which a server is known to have been up. Only this makes a turn late. */
export function provenTime({ beatAt, credit }: Heartbeat): number {
  return beatAt - credit;
}

export function wallTime(time: number, heartbeat: Heartbeat, now: Date): Date {
  return new Date(now.getTime() + time - gameTime(heartbeat, now));
}
