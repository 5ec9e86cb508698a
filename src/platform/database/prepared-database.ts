import type { OnApplicationShutdown } from '@nestjs/common';
import { DataSource, type DataSourceOptions } from 'typeorm';
import { servingOptions, TimedClient } from './timeouts.js';

const names = new Map<string, string>();

/** node-postgres prepares a statement once for each connection if it has a name. TypeORM gives none. */
class PreparingClient extends TimedClient {
  override query(text: unknown, values?: unknown): never {
    const name = names.get(text as string) ?? `s${names.size}`;
    names.set(text as string, name);
    return super.query({ name, text, values });
  }
}

// One plan has to serve a table from empty to huge, so it must go by the keys from the start.
const SET_UP = `
  SELECT set_config('plan_cache_mode', 'force_generic_plan', false),
    set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false)`;

/** A new connection costs many moves' worth of preparing, so a lull should not close one. */
const IDLE_MS = 10 * 60_000;

/**
 * Connections for the statements of moves and of the lobby, where planning would cost as much as the
 * work itself. Only for fixed SQL that finds its rows by key.
 */
export class PreparedDatabase extends DataSource implements OnApplicationShutdown {
  constructor(url: string, poolSize: number, { entities }: Pick<DataSourceOptions, 'entities'>) {
    const extra = { Client: PreparingClient, idleTimeoutMillis: IDLE_MS };
    super({ ...servingOptions(url, poolSize, extra, SET_UP), entities });
  }

  onApplicationShutdown(): Promise<void> {
    return this.destroy();
  }
}
