import type { DataSource } from 'typeorm';

/**
 * Takes the longest-waiting game of a queue for a few seconds. If this server dies, the lease runs
 * out and the work is done again. It only saves effort: doing the work twice stores it once.
 */
export async function leaseNext(
  database: DataSource,
  queue: { table: string; waiting: string; since: string },
): Promise<string | undefined> {
  const [rows] = await database.query<[{ id: string }[], number]>(
    `UPDATE ${queue.table} SET leased_until = now() + interval '5 seconds' WHERE game_id = (
       SELECT game_id FROM ${queue.table}
       WHERE ${queue.waiting} AND (leased_until IS NULL OR leased_until < now())
       ORDER BY ${queue.since} LIMIT 1 FOR UPDATE SKIP LOCKED
     ) RETURNING game_id AS id`,
  );
  return rows[0]?.id;
}
