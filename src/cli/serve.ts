import { once } from 'node:events';
import { backUpDaily } from '../hosting/backup/daily.js';
import { Log } from '../platform/log.js';
import type { Settings } from '../platform/settings.js';
import { startServer } from '../server.js';
import { stopSignal } from './stop-signal.js';
import { dataPlace, withDatabase } from './with-database.js';

/** Serves until asked to stop; then lets requests finish before the database goes. */
export async function serve(settings: Settings): Promise<void> {
  const stop = stopSignal();
  await withDatabase(settings, async (databaseUrl, backups) => {
    const server = await startServer(settings, databaseUrl);
    console.log(`goat-n-goat keeps its data in ${dataPlace(settings)}`);
    console.log(`goat-n-goat listens on ${server.url}`);
    if (backups) {
      await backUpDaily(databaseUrl, backups, stop, (error) =>
        server.app.get(Log).error('The daily backup failed.', error),
      );
    }
    if (!stop.aborted) await once(stop, 'abort');
    await server.close();
  });
}
