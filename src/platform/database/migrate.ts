import { DataSource, MigrationExecutor } from 'typeorm';
import { MIGRATIONS } from '../../../migrations/index.js';
import { HostError } from '../host-error.js';
import { connectionOptions } from './connection.js';

/** Brings the schema up to this release, all or nothing. Any number of servers may call it at once. */
export async function migrate(url: string): Promise<void> {
  const database = await connect(url);
  try {
    await database.transaction(async (transaction) => {
      await transaction.query(`SELECT pg_advisory_xact_lock(hashtext('goat-n-goat migrations'))`);
      await requireUtf8(transaction);
      const executor = new MigrationExecutor(database, transaction.queryRunner);
      const stranger = (await executor.getExecutedMigrations()).find(
        ({ name }) => !MIGRATIONS.some((known) => known.name === name),
      );
      if (stranger) {
        throw new HostError(
          `The database's schema is newer than this release (it has ${stranger.name}). Upgrade goat-n-goat.`,
        );
      }
      await executor.executePendingMigrations();
    });
  } catch (error) {
    if (error instanceof HostError) throw error;
    throw new HostError(`Cannot migrate the database: ${(error as Error).message}`);
  } finally {
    await database.destroy();
  }
}

export async function connect(url: string): Promise<DataSource> {
  try {
    return await new DataSource(connectionOptions(url)).initialize();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new HostError(`Cannot reach the database: ${message || String(code)}`);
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
