import type { EntityManager } from 'typeorm';

/** Locks the clocks, and makes any append that was decided before now think again. */
export async function holdClocks(transaction: EntityManager, gameIds: string[]): Promise<void> {
  await transaction.query(
    `UPDATE clocks SET revision = revision + 1 WHERE game_id = ANY(ARRAY(
         SELECT game_id FROM clocks WHERE game_id = ANY($1) ORDER BY game_id FOR UPDATE
       ))`,
    [gameIds],
  );
}
