import pg from 'pg';
import type { DataSourceOptions } from 'typeorm';
import { connectionOptions, markInUse } from './connection.js';

/** How long a server lets a statement run. Commands and migrations have no limit. */
const STATEMENT_MS = 4000;
/** Longer, so that a database that can still speak gives the reason itself. */
export const ANSWER_MS = 5000;

// The second frees the locks of a server that was cut off in mid-transaction.
const LIMITS = `
  SELECT set_config('statement_timeout', '${STATEMENT_MS}', false),
    set_config('idle_in_transaction_session_timeout', '${3 * ANSWER_MS}', false)`;

/**
 * Hangs up on a database that does not answer. pg's timeout alone hands the connection back to the
 * pool, perhaps inside a transaction, where the next caller's writes would never commit.
 */
export class TimedClient extends pg.Client {
  override query(config: unknown, values?: unknown, callback?: unknown): never {
    // Only `Pool.query` passes one, and that drops a failed connection itself.
    if (callback) {
      super.query(config as string, values as [], callback as () => void);
      return undefined as never;
    }
    return super.query(config as string, values as unknown[]).catch((error: unknown) => {
      if ((error as Error).message === 'Query read timeout') void this.end();
      throw error;
    }) as never;
  }
}

/** For a pool that serves requests. `setUp` is more SQL for each new connection. */
export function servingOptions(
  url: string,
  poolSize: number,
  pool: pg.PoolConfig = {},
  setUp?: string,
): DataSourceOptions {
  const onConnect = async (client: pg.Client): Promise<void> => {
    await client.query(LIMITS);
    await markInUse(client);
    if (setUp) await client.query(setUp);
  };
  const extra = { Client: TimedClient, onConnect, query_timeout: ANSWER_MS, ...pool };
  return { ...connectionOptions(url, poolSize), extra };
}
