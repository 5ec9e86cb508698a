import { JobsRepository } from '../../src/platform/jobs/jobs.repository.js';
import { JobsService } from '../../src/platform/jobs/jobs.service.js';
import { until } from './until.js';

/** Waits until no job of these kinds is left, without waiting for the server's next poll. */
export function finishJobs(site, ...kinds) {
  return until(async () => {
    await site.app().get(JobsService).poll();
    return (await site.app().get(JobsRepository).count(kinds)) === 0;
  });
}

/** Makes every job due that waits for a later time, since jobs run on the database's clock. */
export function hurry(site) {
  return site.sql('UPDATE jobs SET due_at = now() WHERE attempts = 0');
}

/** Waits until all that is due now has been tried. A job that is under way has an attempt counted. */
export function settled(site) {
  return until(
    async () =>
      (await site.sql('SELECT FROM jobs WHERE due_at <= now() OR attempts > 0')).length === 0,
  );
}
