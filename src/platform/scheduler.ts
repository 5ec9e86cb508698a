import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Log } from './log.js';
import { Time } from './time.js';

const PRUNE_MS = 10 * 60_000;

/** Tasks that every server repeats while it listens. Each must be safe to run on several at once. */
@Injectable()
export class Scheduler implements BeforeApplicationShutdown {
  private readonly tasks: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  constructor(
    private readonly log: Log,
    private readonly time: Time,
  ) {}

  /** `pauseMs` lies between runs, so a task never overlaps itself. */
  repeat(name: string, pauseMs: number, work: (stop: AbortSignal) => Promise<void>): void {
    const { signal } = this.stopping;
    this.tasks.push(async () => {
      let failing = false;
      while (!signal.aborted) {
        try {
          await work(signal);
          failing = false;
        } catch (error) {
          // Once a spell, or a night without the database would fill the disk.
          if (!failing) this.log.error(`${name} failed.`, error);
          failing = true;
        }
        await sleep(pauseMs, undefined, { signal }).catch(() => null);
      }
    });
  }

  /**
   * Removes what has expired by the wall clock. `remove` gets the earlier of this run's time and the
   * last run's, so that a clock which is ahead for a moment removes nothing early.
   */
  prune(name: string, remove: (now: Date) => Promise<void>, pauseMs = PRUNE_MS): void {
    let last = 0;
    this.repeat(name, pauseMs, () => {
      const now = this.time.now().getTime();
      const earlier = Math.min(last, now);
      last = now;
      return earlier > 0 ? remove(new Date(earlier)) : Promise.resolve();
    });
  }

  start(): void {
    setMaxListeners(0, this.stopping.signal);
    this.running = this.tasks.map((task) => task());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
