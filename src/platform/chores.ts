import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Log } from './log.js';

/** Work that every server repeats while it listens. A chore must be safe to run on several at once. */
@Injectable()
export class Chores implements BeforeApplicationShutdown {
  private readonly chores: (() => Promise<void>)[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

  /** `pauseMs` lies between runs, so a chore never overlaps itself. */
  repeat(name: string, pauseMs: number, work: (stop: AbortSignal) => Promise<void>): void {
    const { signal } = this.stopping;
    this.chores.push(async () => {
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
    setMaxListeners(this.chores.length + 10, this.stopping.signal);
    this.running = this.chores.map((chore) => chore());
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
