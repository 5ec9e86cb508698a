import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const clusterIn = (dataDir: string) => join(dataDir, 'postgres/cluster');
export const pidFile = (dataDir: string) => join(clusterIn(dataDir), 'postmaster.pid');
export const postgresPid = (dataDir: string) => parseInt(readFileSync(pidFile(dataDir), 'utf8'));
/** PostgreSQL removes its pid file last, and only when it stops cleanly. */
export const isStopped = (dataDir: string) => !existsSync(pidFile(dataDir));

/** Retries until `check` stops throwing. */
export async function eventually(check: () => unknown): Promise<void> {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((done) => setTimeout(done, 25));
    }
  }
}
