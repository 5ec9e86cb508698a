import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { tryLock } from '../../platform/database/try-lock.js';
import type { Contest } from './rate.js';
import { RatedGame } from './rated-game.entity.js';
import type { RatingChange } from './rating-change.entity.js';
import type { Rating } from './rating.entity.js';
import type { LeaderboardEntry, RatingChangeDto } from './ratings.dto.js';

/** The job that gives a finished game its place in the order of rated games, and rates it. */
export const RATING_JOB = 'rating';

/** The job by which a migration has all ratings made anew. */
export const REMAKE_JOB = 'remake-ratings';

const LOCK = `hashtext('goat-n-goat ratings')`;
const BATCH = 500;

const SEATS = `(
  SELECT coalesce(json_agg(json_build_object('userId', user_id, 'place', place,
    'leftAfter', CASE WHEN leave_reason IS NOT NULL THEN turns - misses END) ORDER BY seat), '[]')
  FROM results WHERE game_id = g.game_id AND user_id IS NOT NULL) AS seats`;

// Not a database sequence, whose order is not that of commits.
const NUMBER = `
  WITH numbered AS (
    INSERT INTO rated_games (game_id, ended_at, sequence)
    SELECT *, (SELECT coalesce(max(sequence), 0) FROM rated_games) + row_number() OVER (ORDER BY "endedAt", "gameId")
    FROM json_to_recordset($1) AS ("gameId" uuid, "endedAt" timestamptz)
    RETURNING game_id, sequence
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

const HISTORY = `
  SELECT sequence, game_id AS "gameId", ended_at AS "endedAt", rating, mu, sigma, change
  FROM rating_changes JOIN rated_games g USING (sequence)
  WHERE user_id = $1 AND ($2::integer IS NULL OR sequence < $2)
    AND ((SELECT visibility FROM games WHERE id = g.game_id) = 'public'
      OR EXISTS (SELECT FROM players WHERE game_id = g.game_id AND user_id = $4))
  ORDER BY sequence DESC LIMIT $3`;

const leadersBy = (column: 'rating' | 'mu'): string => `
  SELECT json_build_object('id', id, 'name', name) AS user, is_bot AS "isBot", games, rating, mu, sigma
  FROM ratings JOIN users ON id = user_id AND name IS NOT NULL AND NOT suspended
  WHERE (${column}, user_id) < ($1, $2) ORDER BY ${column} DESC, user_id DESC LIMIT $3`;

const OUT_OF_ORDER = `
  SELECT id, listed FROM (
    SELECT id, rated AND EXISTS (SELECT FROM results WHERE game_id = games.id) AS belongs,
      id IN (SELECT game_id FROM rated_games UNION ALL
        SELECT (data ->> 'gameId')::uuid FROM jobs WHERE kind = '${RATING_JOB}') AS listed
    FROM games
  ) each WHERE belongs <> listed`;

type Derived = 'displayRating' | 'provisional';

export type ChangeRow = Omit<RatingChangeDto, 'endedAt' | Derived> & {
  sequence: number;
  endedAt: Date;
};

/** Whoever writes ratings has one lock, and so sees all that was rated before. */
@Injectable()
export class RatingsRepository {
  constructor(private readonly database: DataSource) {}

  /** Everyone's, unless some are named. */
  ratings(userIds?: string[], transaction = this.database.manager): Promise<Rating[]> {
    return transaction.query(
      'SELECT user_id AS "userId", mu, sigma, rating, games FROM ratings WHERE $1::uuid[] IS NULL OR user_id = ANY($1)',
      [userIds],
    );
  }

  history(
    userId: string,
    askerId: string | undefined,
    before: string | null,
    limit: number,
  ): Promise<ChangeRow[]> {
    return this.database.query(HISTORY, [userId, before, limit, askerId]);
  }

  leaders(
    by: 'rating' | 'mu',
    below: { value: string; userId: string },
    limit: number,
  ): Promise<Omit<LeaderboardEntry, 'rank' | Derived>[]> {
    return this.database.query(leadersBy(by), [below.value, below.userId, limit]);
  }

  changesBetween(
    transaction: EntityManager,
    after: number,
    upTo?: number,
  ): Promise<RatingChange[]> {
    return transaction.query(
      `SELECT sequence, user_id AS "userId", mu, sigma, rating, change FROM rating_changes
       WHERE sequence > $1 AND ($2::integer IS NULL OR sequence <= $2)`,
      [after, upTo],
    );
  }

  async *contests(transaction: EntityManager): AsyncGenerator<Contest[]> {
    const sql = `SELECT sequence, ${SEATS} FROM rated_games g WHERE sequence > $1 ORDER BY sequence LIMIT ${BATCH}`;
    for (let after: number | undefined = 0; after !== undefined;) {
      const contests: Contest[] = await transaction.query(sql, [after]);
      after = contests.at(-1)?.sequence;
      if (after) yield contests;
    }
  }

  countGames(): Promise<number> {
    return this.database.manager.count(RatedGame);
  }

  /** Games that should be among the rated ones and are not, or the other way round. */
  outOfOrder(): Promise<{ id: string; listed: boolean }[]> {
    return this.database.query(OUT_OF_ORDER);
  }

  tryLock(transaction: EntityManager): Promise<boolean> {
    return tryLock(transaction, LOCK);
  }

  putInOrder(
    transaction: EntityManager,
    games: Pick<RatedGame, 'gameId' | 'endedAt'>[],
  ): Promise<Contest[]> {
    return transaction.query(NUMBER, [JSON.stringify(games)]);
  }

  async store(
    transaction: EntityManager,
    changes: RatingChange[],
    ratings: Rating[],
  ): Promise<void> {
    await transaction.query(STORE, [JSON.stringify(changes), JSON.stringify(ratings)]);
  }

  async lockAndClear(transaction: EntityManager): Promise<void> {
    await transaction.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
    await transaction.query('DELETE FROM ratings; DELETE FROM rating_changes');
  }
}
