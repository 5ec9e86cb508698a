import { backUpAtStop, backUpBeforeMigration } from '../hosting/backup/automatic.js';
import { openEmbeddedDatabase } from '../hosting/embedded/embedded-database.js';
import { usableUrl } from '../platform/database/usable-url.js';
import type { Settings } from '../platform/settings.js';

/** For work that migrates the host's database. An embedded one is backed up before that. */
export function withDatabase<T>(
  settings: Settings,
  work: (url: string, backups?: string) => Promise<T>,
): Promise<T> {
  return withDatabaseAsItIs(settings, async (url, backups) => {
    const file = backups && (await backUpBeforeMigration(url, backups));
    if (file) warn(`The database needs a migration, and was first backed up to ${file}`);
    return work(url, backups);
  });
}

/** An embedded database is up for at least as long as `work` takes, and has a folder of backups. */
export async function withDatabaseAsItIs<T>(
  settings: Settings,
  work: (url: string, backups?: string) => Promise<T>,
): Promise<T> {
  if (settings.databaseUrl !== null) return work(await usableUrl(settings.databaseUrl));

  const { dataDir, postgresBin } = settings;
  const database = await openEmbeddedDatabase({ dataDir, postgresBin, warn, backUpAtStop });
  try {
    return await work(database.url, database.backups);
  } finally {
    await database.stop();
  }
}

export function dataPlace({ databaseUrl, dataDir }: Settings): string {
  if (databaseUrl === null) return dataDir;
  // A password may be before the @ or in the query.
  return databaseUrl.replace(/\/\/.*@/, '//').replace(/[?#].*/, '');
}

function warn(message: string): void {
  console.error(`goat-n-goat: ${message}`);
}
