// Clocks run on game time, in milliseconds. Servers add to it the intervals that they measure while
// moves can be stored. So it stands still through an outage or a pause, and no wall clock moves it.

import type { HeartbeatEntity } from './heartbeat.entity.js';

export type Heartbeat = Omit<HeartbeatEntity, 'id' | 'stalls'>;

export const BEAT_MS = 500;
/** A longer silence is an outage, and none of it counts. */
export const OUTAGE_MS = 2000;

export const MINUTE = 60;
export const DAY = 24 * 60 * MINUTE;

/** The proven time, and the little that has passed since by the wall clock. */
export function gameTime(heartbeat: Heartbeat, now: Date): number {
  const { provenTime, wallOffset } = heartbeat;
  return isRunning(heartbeat, now) ? Math.max(provenTime, now.getTime() - wallOffset) : provenTime;
}

/** When `time` will come, if the clocks run on from now. */
export function wallTime(time: number, heartbeat: Heartbeat, now: Date): Date {
  const { provenTime, wallOffset } = heartbeat;
  return new Date(time + (isRunning(heartbeat, now) ? wallOffset : now.getTime() - provenTime));
}

/** What the game time will be at `date`, if the clocks run on from now. */
export function gameTimeAt(date: Date, heartbeat: Heartbeat, now: Date): number {
  return date.getTime() - wallTime(0, heartbeat, now).getTime();
}

function isRunning({ provenTime, wallOffset, paused }: Heartbeat, now: Date): boolean {
  return !paused && Math.abs(now.getTime() - wallOffset - provenTime) <= OUTAGE_MS;
}
