import { openEmbeddedDatabase } from '../platform/embedded/embedded-database.js';
import type { Settings } from '../platform/settings.js';

/** Runs `work` on the host's database. An embedded one is up for at least as long as it takes. */
export async function withDatabase<T>(
  settings: Settings,
  work: (url: string) => Promise<T>,
): Promise<T> {
  if (settings.databaseUrl !== null) return work(settings.databaseUrl);

  const database = await openEmbeddedDatabase({
    dataDir: settings.dataDir,
    postgresBin: settings.postgresBin,
    warn: (message) => console.error(`goat-n-goat: ${message}`),
  });
  try {
    return await work(database.url);
  } finally {
    await database.stop();
  }
}
