import type pg from 'pg';
import { MIGRATIONS } from '../../../migrations/index.js';
import { withMigrationLock } from '../../platform/database/migrate.js';
import { HostError } from '../../platform/host-error.js';
import { SESSION_SETTINGS } from './catalog.js';
import type { Header } from './format.js';
import { load } from './load.js';
import { makeRoom } from './make-room.js';
import { type BackupReader, damaged } from './reader.js';

export interface Restored {
  games: number;
  users: number;
  /** Tables that the host had added beside ours. */
  leftOut: string[];
}

/** Reads as much of a backup as can be judged with no database. */
export async function openBackup(reader: BackupReader): Promise<Header> {
  const header = await reader.header();
  if (header.migrations.length === 0) throw damaged('it names no migration');
  const stranger = header.migrations.find((name) => !MIGRATIONS.some((one) => one.name === name));
  if (stranger === undefined) return header;
  await reader.finish();
  throw new HostError(
    `The backup is from a newer release (${header.release}, with ${stranger}). Upgrade goat-n-goat.`,
  );
}

/** In one transaction: makes the schema as the backup knew it, fills it, and migrates on. */
export async function restore(
  url: string,
  header: Header,
  reader: BackupReader,
  { replace }: { replace: boolean },
): Promise<Restored> {
  try {
    return await withMigrationLock(url, async (executor, runner) => {
      const client = (await runner.connect()) as pg.ClientBase;
      await client.query(SESSION_SETTINGS);
      await makeRoom(client, replace);
      for (const migration of await executor.getPendingMigrations()) {
        if (header.migrations.includes(migration.name)) await executor.executeMigration(migration);
      }
      const leftOut = await load(client, header, reader).catch(async (error: unknown) => {
        // Damage can trip PostgreSQL up long before the checksum shows it to be the cause.
        await reader.finish();
        throw error;
      });
      await executor.executePendingMigrations();
      const [counts] = (await runner.query(
        `SELECT (SELECT count(*)::int FROM games) AS games, count(name)::int AS users FROM users`,
      )) as [Omit<Restored, 'leftOut'>];
      return { ...counts, leftOut };
    });
  } catch (error) {
    if (error instanceof HostError) throw error;
    // The message may quote the file, and a terminal would obey its control characters.
    throw new HostError(`Cannot restore: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  }
}
