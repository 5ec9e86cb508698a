import { Scheduler } from '../../src/platform/scheduler.js';
import { until } from '../support/until.js';

test('a wall clock that is ahead for a moment prunes nothing early', async () => {
  const readings = [900, 10, 20, 900, 30, 40];
  const scheduler = new Scheduler(console, { now: () => new Date(readings.shift() ?? 40) });
  const pruned = [];
  scheduler.prune('Pruning', async (now) => void pruned.push(now.getTime()), 1);
  scheduler.start();
  await until(() => pruned.length >= 5);
  await scheduler.beforeApplicationShutdown();
  expect(pruned.slice(0, 5)).toEqual([10, 10, 20, 30, 30]);
});
