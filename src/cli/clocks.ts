import type { INestApplicationContext } from '@nestjs/common';
import parseDuration from 'parse-duration';
import { ClocksRepository, DAY, HeartbeatRepository } from '../games/index.js';
import { SiteService } from '../moderation/site/site.service.js';
import { HostError } from '../platform/host-error.js';
import type { Settings } from '../platform/settings.js';
import { withApplication } from './with-application.js';

const MOST_DAYS = 30;

export async function pauseClocks(settings: Settings, paused: boolean | null): Promise<void> {
  await withApplication(settings, async (app) => {
    if (paused !== null) await app.get(SiteService).pauseClocks(null, paused);
    console.log(await describeClocks(app));
  });
}

export async function extendClocks(settings: Settings, duration: string): Promise<void> {
  // The library would take a bare number as milliseconds, and pass over what it cannot read.
  const wellFormed = /^(\s*\d+(\.\d+)?\s*(d|days?|h|hours?|m|mins?|minutes?|s|seconds?))+\s*$/i;
  const ms = wellFormed.test(duration) ? parseDuration(duration) : null;
  if (!ms || ms > MOST_DAYS * DAY * 1000) {
    throw new HostError(`The duration must be like 90m, 12h or 2d, and at most ${MOST_DAYS} days.`);
  }
  await withApplication(settings, async (app) => {
    await app.get(SiteService).extendClocks(null, Math.round(ms));
    console.log(`Every deadline is ${duration.trim()} later. ${await describeClocks(app)}`);
  });
}

async function describeClocks(app: INestApplicationContext): Promise<string> {
  const { paused } = await app.get(HeartbeatRepository).read();
  const { withDeadline } = await app.get(ClocksRepository).count();
  return `The clocks are ${paused ? 'paused' : 'running'}. Turns with a deadline: ${withDeadline}.`;
}
