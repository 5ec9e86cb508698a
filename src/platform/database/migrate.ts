import type pg from 'pg';
import { DataSource, MigrationExecutor } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { HostError } from '../host-error.js';
import { connectionOptions, unreachable } from './connection.js';
import { recordingObjects } from './own-objects.js';

/** The advisory lock of whoever changes the schema. */
export const MIGRATION_LOCK = "hashtext('goat-n-goat migrations')";

/** A privilege is missing, or the role may use no schema at all. */
const NOT_ALLOWED = ['42501', '3F000'];

/** Brings the schema up to this release, all or nothing. Any number of servers may call it at once. */
export async function migrate(url: string): Promise<void> {
  try {
    await withMigrationLock(url, (executor, client) =>
      recordingObjects(client, async () => {
        const stranger = (await executor.getExecutedMigrations()).find(
          ({ name }) => !MIGRATIONS.some((known) => known.name === name),
        );
        if (stranger) {
          throw new HostError(
            `The database's schema is newer than this release (it has ${stranger.name}). Upgrade goat-n-goat.`,
          );
        }
        await executor.executePendingMigrations();
      }),
    );
  } catch (error) {
    if (error instanceof HostError) throw error;
    const { message, code = '' } = error as pg.DatabaseError;
    const advice = NOT_ALLOWED.includes(code)
      ? ". DATABASE_URL's role needs USAGE and CREATE on its schema, and must own our tables."
      : '';
    throw new HostError(`Cannot migrate the database: ${message}${advice}`);
  }
}

/** Runs `work` in one transaction, which every starting server waits for. */
export async function withMigrationLock<T>(
  url: string,
  work: (executor: MigrationExecutor, client: pg.ClientBase) => Promise<T>,
): Promise<T> {
  const database = await connect(url);
  const runner = database.createQueryRunner();
  try {
    return await runner.manager.transaction(async (transaction) => {
      await transaction.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await requireUtf8(transaction);
      return work(
        new MigrationExecutor(database, runner),
        (await runner.connect()) as pg.ClientBase,
      );
    });
  } finally {
    await runner.release();
    await database.destroy();
  }
}

export async function connect(url: string): Promise<DataSource> {
  try {
    return await new DataSource(connectionOptions(url, 1)).initialize();
  } catch (error) {
    throw unreachable(error);
  }
}

async function requireUtf8(database: Pick<DataSource, 'query'>): Promise<void> {
  const [row] = await database.query<[{ server_encoding: string }]>('SHOW server_encoding');
  if (row.server_encoding !== 'UTF8') {
    throw new HostError(
      `The database's encoding is ${row.server_encoding}. Names in any script need one created as UTF8.`,
    );
  }
}
