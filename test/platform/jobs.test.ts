import { DataSource } from 'typeorm';
import { newJob } from '../../src/platform/jobs/job.entity.js';
import { JobsRepository } from '../../src/platform/jobs/jobs.repository.js';
import { JobsService } from '../../src/platform/jobs/jobs.service.js';
import { finishJobs, hurry } from '../support/jobs.js';
import { useSite } from '../support/site.js';
import { until } from '../support/until.js';

const site = useSite({ servers: 2 });
const [ADA, BO, CY] = ['a', 'b', 'c'].map(
  (letter) => `${letter.repeat(8)}-0000-4000-8000-000000000000`,
);

function add(kind, userId, count = 1) {
  const jobs = Array.from({ length: count }, (_, n) => newJob(kind, userId, { n }));
  return site.app().get(JobsRepository).add(site.app().get(DataSource).manager, jobs);
}

test("users are served in turn, and each one's jobs in order", async () => {
  await add('turns', BO, 4);
  await add('turns', ADA, 2);
  await add('turns', CY, 1);
  const done = [];
  const run = async ({ userId, data }) => void done.push(userId[0] + data.n);
  site.app().get(JobsService).register({ kind: 'turns', most: 1, leaseSeconds: 5, run });
  await finishJobs(site, 'turns');
  expect(done).toEqual(['a0', 'b0', 'c0', 'a1', 'b1', 'b2', 'b3']);
});

test('two servers run each job once', async () => {
  const run = jest.fn(async () => undefined);
  for (const app of site.apps())
    app.get(JobsService).register({ kind: 'shared', most: 7, leaseSeconds: 30, run });
  await add('shared', ADA, 300);
  await finishJobs(site, 'shared');
  expect(run.mock.calls.map(([{ data }]) => data.n).sort((a, b) => a - b)).toEqual([
    ...Array(300).keys(),
  ]);
});

test('a job that fails is logged and tried again; one that asks to wait does', async () => {
  const run = jest
    .fn()
    .mockRejectedValueOnce(new Error('No luck.'))
    .mockResolvedValueOnce({ againInSeconds: 3600 });
  site.app().get(JobsService).register({ kind: 'stubborn', most: 1, leaseSeconds: 0.05, run });
  await add('stubborn', ADA);
  await until(
    async () => (await site.sql(`SELECT FROM jobs WHERE due_at > now() + '59 min'`)).length,
  );
  expect([run.mock.calls.length, site.logged]).toEqual([2, [expect.stringContaining('No luck.')]]);
  await hurry(site);
  await finishJobs(site, 'stubborn');
  expect(run).toHaveBeenCalledTimes(3);
});

test('a job that outlasts its lease is not started again where it still runs', async () => {
  const run = jest.fn(async () => {
    await until(
      async () => (await site.sql(`SELECT FROM jobs WHERE kind = 'slow' AND attempts > 1`)).length,
    );
  });
  site.app().get(JobsService).register({ kind: 'slow', most: 5, leaseSeconds: 0.05, run });
  await add('slow', ADA);
  await finishJobs(site, 'slow');
  expect(run).toHaveBeenCalledTimes(1);
});
