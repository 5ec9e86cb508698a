import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Log } from './log.js';

/** Tasks that every server repeats while it listens. Each must be safe to run on several at once. */
@Injectable()
export class Scheduler implements BeforeApplicationShutdown {
  private readonly tasks: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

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

  start(): void {
    setMaxListeners(0, this.stopping.signal);
    this.running = this.tasks.map((task) => task());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
