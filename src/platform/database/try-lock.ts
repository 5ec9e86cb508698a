import type { EntityManager } from 'typeorm';

/** Takes an advisory lock until the transaction ends, unless someone else has it. `key` is SQL. */
export async function tryLock(transaction: EntityManager, key: string): Promise<boolean> {
  const [{ locked }] = await transaction.query<[{ locked: boolean }]>(
    `SELECT pg_try_advisory_xact_lock(${key}) AS locked`,
  );
  return locked;
}
