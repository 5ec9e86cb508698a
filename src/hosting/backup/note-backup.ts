import { openClient } from '../../platform/database/connection.js';

/** A database of an earlier release has no such table, and a role may only read. The backup is good anyway. */
export async function noteBackup(url: string): Promise<void> {
  const client = await openClient(url);
  await client
    .query('INSERT INTO last_backup VALUES (true, now()) ON CONFLICT (id) DO UPDATE SET at = now()')
    .catch(() => null)
    .finally(() => client.end());
}
