import type { DataSource } from 'typeorm';
import { connect, migrate } from '../platform/database/migrate.js';
import type { Settings } from '../platform/settings.js';
import { withDatabase } from './with-database.js';

/** For commands that need only SQL. They work whether or not a server is running. */
export function withConnection<T>(
  settings: Settings,
  work: (database: DataSource) => Promise<T>,
): Promise<T> {
  return withDatabase(settings, async (url) => {
    await migrate(url);
    const database = await connect(url);
    try {
      return await work(database);
    } finally {
      await database.destroy();
    }
  });
}
