import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { batched } from '../database/batched.js';
import { Log } from '../log.js';
import { Metrics } from '../metrics.js';
import { Scheduler } from '../scheduler.js';
import { NOBODY } from './job.entity.js';
import { JobsRepository, type LeasedJob } from './jobs.repository.js';

const POLL_MS = 100;

/** What a job answers if it is to run again. */
export interface Again {
  againInSeconds: number;
}

export interface Worker<Data extends object = object> {
  kind: string;
  /** How many of these one server runs at once: in all, and for one user. */
  most: number;
  mostPerUser?: number;
  /** A job that has not ended by then is given out again, so running one twice must do no harm. */
  leaseSeconds: number;
  run(job: LeasedJob<Data>, stop: AbortSignal): Promise<Again | undefined>;
}

interface Queue {
  worker: Worker;
  /** By the job's id. */
  running: Map<string, { userId: string; done: Promise<void> }>;
  lastUser: string;
  isLeasing: boolean;
  /** The last lease took all that there was room for, so more may be waiting. */
  mayHaveMore: boolean;
}

/** All background work: rows in `jobs`, leased to whichever server has room, users in turn. */
@Injectable()
export class JobsService implements BeforeApplicationShutdown {
  private readonly queues = new Map<string, Queue>();
  private readonly stopping = new AbortController();

  private readonly finish = batched(async (done: readonly LeasedJob[]) => {
    await this.jobs.remove(done);
    return done.map(() => undefined);
  });

  constructor(
    private readonly jobs: JobsRepository,
    private readonly metrics: Metrics,
    private readonly log: Log,
    scheduler: Scheduler,
  ) {
    setMaxListeners(0, this.stopping.signal);
    scheduler.repeat('Looking for jobs', POLL_MS, () => this.poll());
    scheduler.repeat("Checking jobs' times", 5000, () => jobs.restartDelaysBegunInTheFuture());
  }

  register<Data extends object>(worker: Worker<Data>): void {
    const idle = { lastUser: NOBODY, isLeasing: false, mayHaveMore: false };
    this.queues.set(worker.kind, { worker, running: new Map(), ...idle });
  }

  /** A metric for the host: how many jobs of these kinds there are. */
  gauge(name: string, help: string, kinds: string[], options?: { untilNow: boolean }): void {
    this.metrics.gauge(name, help, () => this.jobs.count(kinds, options));
  }

  async poll(): Promise<void> {
    const due = await this.jobs.kindsDue([...this.queues.keys()]);
    const queues = due.flatMap((kind) => this.queues.get(kind) ?? []);
    await Promise.all(queues.map((queue) => this.fill(queue)));
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    // A lease that is under way brings jobs, which must be handed back before the database closes.
    while ([...this.queues.values()].some(({ isLeasing }) => isLeasing)) await sleep(5);
    const running = [...this.queues.values()].flatMap((queue) => [...queue.running.values()]);
    await Promise.all(running.map(({ done }) => done));
  }

  private async fill(queue: Queue): Promise<void> {
    const { kind, most, mostPerUser = most, leaseSeconds: seconds } = queue.worker;
    const room = most - queue.running.size;
    if (room === 0 || queue.isLeasing || this.stopping.signal.aborted) return;

    const running: Record<string, number> = {};
    for (const { userId } of queue.running.values()) running[userId] = (running[userId] ?? 0) + 1;

    queue.isLeasing = true;
    const leased = await this.jobs
      .lease({ kind, seconds, most: room, mostPerUser, running, afterUser: queue.lastUser })
      .finally(() => (queue.isLeasing = false));
    queue.mayHaveMore = leased.length === room;
    for (const job of leased) {
      queue.lastUser = job.userId;
      // One that has outlasted its lease here has now had it renewed.
      if (!queue.running.has(job.id))
        queue.running.set(job.id, { userId: job.userId, done: this.run(queue, job) });
    }
  }

  private async run(queue: Queue, job: LeasedJob): Promise<void> {
    const { signal } = this.stopping;
    try {
      // One that was leased as the server began to stop goes straight back.
      const again = signal.aborted ? { againInSeconds: 0 } : await queue.worker.run(job, signal);
      await (again ? this.jobs.postpone(job.id, again.againInSeconds) : this.finish(job));
    } catch (error) {
      this.log.error(
        `A ${queue.worker.kind} job failed, and will be tried again.`,
        error,
        job.data,
      );
    }
    queue.running.delete(job.id);
    // After those that end with it. If this lease fails, the next poll says why.
    if (queue.mayHaveMore) setImmediate(() => void this.fill(queue).catch(() => null));
  }
}
