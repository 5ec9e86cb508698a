import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { throwawayCluster } from '../../bench/support/cluster.js';
import { MAIN } from '../../bench/support/server.js';
import { MAX_WAIT_MS } from '../../bench/support/until.js';
import { SOCKET } from '../../src/hosting/embedded/socket.js';

/** The throwaway PostgreSQL, reached by no proxy. The embedded launcher restarts it when it dies. */
export class Database {
  private constructor(
    private readonly url: string,
    readonly description: string,
  ) {}

  static async open(): Promise<Database> {
    const { url, sql, description } = await throwawayCluster();
    // This connection dies with the first kill.
    sql.on('error', () => undefined);
    return new Database(url, description);
  }

  get socket(): string {
    return join(this.folder, SOCKET);
  }

  urlThrough(address: string): string {
    const url = new URL(this.url);
    url.host = address;
    url.searchParams.delete('host');
    return url.href;
  }

  query<Row extends object>(text: string): Promise<Row[]> {
    return this.connected(async (client) => (await client.query<Row>(text)).rows);
  }

  /** Runs `goat-n-goat` as a host would. */
  command(...args: string[]): Promise<{ succeeded: boolean; output: string }> {
    const options = { env: { ...process.env, DATABASE_URL: this.url }, timeout: MAX_WAIT_MS };
    return new Promise((resolve) => {
      execFile(process.execPath, [MAIN, ...args], options, (error, output, errors) =>
        resolve({ succeeded: !error, output: (output + errors).trim() }),
      );
    });
  }

  /** Kills all of its processes, so that none is left to write out what it holds in memory. */
  kill(moment: () => Promise<unknown>): Promise<void> {
    return this.connected(async (client) => {
      const postmaster = parseInt(readFileSync(join(this.folder, 'postmaster.pid'), 'utf8'));
      await moment();
      // Stopped, it reaps no child, so none of their ids can pass to a stranger.
      process.kill(postmaster, 'SIGSTOP');
      try {
        const { rows } = await client.query<{ pid: number }>('SELECT pid FROM pg_stat_activity');
        for (const { pid } of rows) process.kill(pid, 'SIGKILL');
      } finally {
        process.kill(postmaster, 'SIGKILL');
      }
    });
  }

  private get folder(): string {
    return new URL(this.url).searchParams.get('host') ?? '';
  }

  private async connected<T>(work: (client: pg.Client) => Promise<T>): Promise<T> {
    const client = new pg.Client(this.url).on('error', () => undefined);
    await client.connect();
    return work(client).finally(() => client.end());
  }
}
