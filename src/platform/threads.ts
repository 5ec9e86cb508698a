import { join } from 'node:path';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { PACKAGE_ROOT } from './package.js';
import { Settings } from './settings.js';

/** Far past any honest task. The thread of one that hangs is ended. */
const TIMEOUT_MS = 15_000;

/** Worker threads for searches, so that the event loop never does one. */
@Injectable()
export class Threads implements OnApplicationShutdown {
  private readonly pool: Piscina;

  constructor({ botThreads }: Settings) {
    this.pool = new Piscina({
      minThreads: 0,
      maxThreads: botThreads,
      idleTimeout: 60_000,
      // Where cores are short, people's requests and the database go first.
      niceIncrement: 10,
      recordTiming: false,
      // A search keeps almost nothing, so V8's usual 48 MB for new objects would be wasted.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    // A thread that dies between tasks is replaced, and one that dies in a task fails that task.
    this.pool.on('error', () => null);
  }

  /** Calls the default export of `file`, a path under src/. A thread can only run compiled code. */
  run<Task extends (input: never) => unknown>(
    file: string,
    input: Parameters<Task>[0],
  ): Promise<ReturnType<Task>> {
    const filename = join(PACKAGE_ROOT, 'dist/src', file);
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return this.pool.run(input, { filename, signal }) as Promise<ReturnType<Task>>;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool.destroy();
  }
}
