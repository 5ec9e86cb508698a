import type pg from 'pg';
import { MIGRATIONS } from '../../../migrations/index.js';
import type { Grant } from '../../platform/database/grants.js';
import { withMigrationLock } from '../../platform/database/migrate.js';
import { recordingObjects, takeInventory } from '../../platform/database/own-objects.js';
import { HostError } from '../../platform/host-error.js';
import { SESSION_SETTINGS } from './catalog.js';
import type { Header } from './format.js';
import { load } from './load.js';
import { makeRoom } from './make-room.js';
import { type BackupReader, damaged } from './reader.js';

export interface Restored {
  games: number;
  users: number;
  /** The host's own tables, which only an older release's backup holds. */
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
    return await withMigrationLock(url, async (executor, client) => {
      await client.query(SESSION_SETTINGS);
      const grants = await makeRoom(client, replace);
      await recordingObjects(client, async () => {
        for (const migration of await executor.getPendingMigrations()) {
          if (header.migrations.includes(migration.name))
            await executor.executeMigration(migration);
        }
      });
      const { ours } = await takeInventory(client);
      const leftOut = await load(client, ours, header, reader).catch(async (error: unknown) => {
        // Damage can trip PostgreSQL up long before the checksum shows it to be the cause.
        await reader.finish();
        throw error;
      });
      await recordingObjects(client, () => executor.executePendingMigrations());
      await grantAgain(client, grants);
      const { rows } = await client.query<Omit<Restored, 'leftOut'>>(
        `SELECT (SELECT count(*)::int FROM games) AS games, count(name)::int AS users FROM users`,
      );
      return { games: 0, users: 0, ...rows[0], leftOut };
    });
  } catch (error) {
    if (error instanceof HostError) throw error;
    // The message may quote the file, and a terminal would obey its control characters.
    throw new HostError(`Cannot restore: ${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}`);
  }
}

/** A table or column of another release may be gone, and its grants go with it. */
async function grantAgain(client: pg.ClientBase, grants: Grant[]): Promise<void> {
  const labels = new Set((await takeInventory(client)).ours.map(({ label }) => label));
  for (const { on, give } of grants) if (labels.has(on)) await client.query(give);
}
