import pg from 'pg';
import type { DataSourceOptions } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { HostError } from '../host-error.js';
import { PostgresNaming } from './naming.js';

const NAME = 'goat-n-goat';
const CONNECT_MS = 5000;

/** The advisory lock that every server and command shares, and that a restore needs for itself. */
export const IN_USE_LOCK = "hashtext('goat-n-goat in use')";

export async function markInUse(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_lock_shared(${IN_USE_LOCK})`);
}

/** One connection is for LISTEN, and the two pools share the rest. */
export function poolSizes(connections: number): { main: number; prepared: number } {
  return { main: Math.ceil((connections - 1) / 2), prepared: Math.floor((connections - 1) / 2) };
}

export function connectionOptions(url: string, poolSize: number): DataSourceOptions {
  return {
    type: 'postgres',
    url,
    poolSize,
    applicationName: NAME,
    connectTimeoutMS: CONNECT_MS,
    installExtensions: false,
    namingStrategy: new PostgresNaming(),
    migrations: MIGRATIONS,
    extra: { onConnect: markInUse },
  };
}

/** A connection of no pool. */
export async function openClient(url: string): Promise<pg.Client> {
  const client = new pg.Client({
    connectionString: url,
    application_name: NAME,
    connectionTimeoutMillis: CONNECT_MS,
  });
  // The statement that is running fails too, and tells.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return client;
  } catch (error) {
    await client.end();
    throw error;
  }
}

export function unreachable(error: unknown): HostError {
  const { message, code } = error as NodeJS.ErrnoException;
  return new HostError(`Cannot reach the database: ${message || String(code)}`);
}
