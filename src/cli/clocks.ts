import parseDuration from 'parse-duration';
import { describeClocks, extendAll, setPaused } from '../clocks/all-clocks.js';
import { DAY } from '../games/time/game-time.js';
import { HostError } from '../platform/host-error.js';
import type { Settings } from '../platform/settings.js';
import { withConnection } from './with-connection.js';

const MOST_DAYS = 30;

export async function pauseClocks(settings: Settings, paused: boolean | null): Promise<void> {
  await withConnection(settings, async (database) => {
    if (paused !== null) await setPaused(database, paused);
    console.log(await describeClocks(database));
  });
}

export async function extendClocks(settings: Settings, duration: string): Promise<void> {
  // The library would take a bare number as milliseconds, and pass over what it cannot read.
  const wellFormed = /^(\s*\d+(\.\d+)?\s*(d|days?|h|hours?|m|mins?|minutes?|s|seconds?))+\s*$/i;
  const ms = wellFormed.test(duration) ? parseDuration(duration) : null;
  if (!ms || ms > MOST_DAYS * DAY * 1000) {
    throw new HostError(`The duration must be like 90m, 12h or 2d, and at most ${MOST_DAYS} days.`);
  }
  await withConnection(settings, async (database) => {
    await extendAll(database, Math.round(ms));
    console.log(`Every deadline is ${duration.trim()} later. ${await describeClocks(database)}`);
  });
}
