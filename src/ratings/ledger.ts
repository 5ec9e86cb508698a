// The SQL of ratings. Whoever writes them holds one lock, and so sees all that was rated before.

import type { EntityManager } from 'typeorm';
import { type Contest, rateAll } from './rate.js';
import type { Rating } from './rating.entity.js';

const LOCK = `hashtext('goat-n-goat ratings')`;
const BATCH = 500;

export const SELECT_RATINGS = 'SELECT user_id AS "userId", mu, sigma, rating, games FROM ratings';

const WAITING = `
  SELECT game_id, ended_at FROM rated_games g
  WHERE sequence IS NULL AND (SELECT true FROM results WHERE game_id = g.game_id LIMIT 1)
  ORDER BY ended_at, game_id LIMIT ${BATCH}`;

const SEATS = `(
  SELECT coalesce(json_agg(json_build_object('userId', user_id, 'place', place) ORDER BY seat), '[]')
  FROM results WHERE game_id = g.game_id AND user_id IS NOT NULL) AS seats`;

// Not a database sequence, whose order is not that of commits.
const NUMBER_WAITING = `
  WITH numbered AS (
    UPDATE rated_games SET sequence = (SELECT coalesce(max(sequence), 0) FROM rated_games) + n
    FROM (SELECT game_id AS id, row_number() OVER (ORDER BY ended_at, game_id) AS n FROM (${WAITING}) waiting) queue
    WHERE game_id = id RETURNING game_id, sequence
  )
  SELECT sequence, ${SEATS} FROM numbered g ORDER BY sequence`;

const STORE = `
  WITH history AS (
    INSERT INTO rating_changes (sequence, user_id, mu, sigma, rating, change)
    SELECT * FROM json_to_recordset($1)
    AS (sequence integer, "userId" uuid, mu float8, sigma float8, rating float8, change float8)
  )
  INSERT INTO ratings (user_id, mu, sigma, rating, games)
  SELECT * FROM json_to_recordset($2) AS ("userId" uuid, mu float8, sigma float8, rating float8, games integer)
  ON CONFLICT (user_id) DO UPDATE
  SET (mu, sigma, rating, games) = (excluded.mu, excluded.sigma, excluded.rating, excluded.games)`;

export async function anyWaiting(database: EntityManager): Promise<boolean> {
  return (await database.query<unknown[]>(WAITING)).length > 0;
}

/** Gives some waiting games their place in the order and rates them, unless someone else is at it. */
export async function rateWaiting(transaction: EntityManager): Promise<boolean> {
  const [{ locked }] = await transaction.query<[{ locked: boolean }]>(
    `SELECT pg_try_advisory_xact_lock(${LOCK}) AS locked`,
  );
  if (locked) await enter(transaction, await transaction.query<Contest[]>(NUMBER_WAITING));
  return locked;
}

/** Readers see the old ratings until the commit. */
export async function rateAfresh(
  transaction: EntityManager,
  onRated: (games: number) => void,
): Promise<void> {
  await transaction.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
  await transaction.query('DELETE FROM ratings; DELETE FROM rating_changes');
  for await (const contests of ratedSoFar(transaction)) {
    await enter(transaction, contests);
    onRated(contests.length);
  }
}

export async function* ratedSoFar(transaction: EntityManager): AsyncGenerator<Contest[]> {
  for (let after = 0; ;) {
    const contests = await transaction.query<Contest[]>(
      `SELECT sequence, ${SEATS} FROM rated_games g WHERE sequence > $1 ORDER BY sequence LIMIT ${BATCH}`,
      [after],
    );
    const last = contests.at(-1);
    if (!last) return;
    yield contests;
    after = last.sequence;
  }
}

async function enter(transaction: EntityManager, contests: Contest[]): Promise<void> {
  const userIds = contests.flatMap(({ seats }) => seats.map(({ userId }) => userId));
  const known = await transaction.query<Rating[]>(`${SELECT_RATINGS} WHERE user_id = ANY($1)`, [
    userIds,
  ]);
  const ratings = new Map(known.map((rating) => [rating.userId, rating]));
  const changes = rateAll(ratings, contests);
  await transaction.query(STORE, [JSON.stringify(changes), JSON.stringify([...ratings.values()])]);
}
