import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { ReviewStep } from '../bots/review.js';
import { isWatchableBy } from '../games/index.js';
import { ReviewedGame } from './review.dto.js';
import { Review } from './review.entity.js';

type ReviewedRow = Omit<ReviewedGame, 'endedAt'> & { endedAt: Date };

// Privacy is judged before the cursor is, so that a cursor tells nothing of a private game.
const OF_PLAYER = `
  WITH visible AS (
    SELECT l.game_id, ended_at, seat FROM listings l
    JOIN reviews r ON r.game_id = l.game_id
    JOIN players p ON p.game_id = l.game_id AND p.user_id = $1
    WHERE viewer_id = $1 AND ended_at IS NOT NULL
      AND EXISTS (SELECT FROM games g WHERE id = l.game_id AND ${isWatchableBy('$2')})
  )
  SELECT game_id AS "gameId", ended_at AS "endedAt", totals.* FROM (
    SELECT * FROM visible
    WHERE $3::uuid IS NULL OR (ended_at, game_id) < (SELECT ended_at, game_id FROM visible WHERE game_id = $3)
    ORDER BY ended_at DESC, game_id DESC LIMIT $4
  ) page JOIN reviews USING (game_id), LATERAL (
    SELECT coalesce(sum((step #> '{verdict,cost}')::numeric), 0)::float AS "pointsLost",
      count(step #>> '{verdict,better}')::integer AS mistakes
    FROM jsonb_array_elements(steps) step WHERE step #> '{verdict,seat}' = to_jsonb(seat)
  ) totals
  ORDER BY ended_at DESC, game_id DESC`;

@Injectable()
export class ReviewsRepository {
  constructor(private readonly database: DataSource) {}

  async stepsOf(gameId: string): Promise<ReviewStep[] | undefined> {
    return (await this.database.manager.findOneBy(Review, { gameId }))?.steps;
  }

  /** A review that is under way counts as far as it has got. */
  ofPlayer(
    userId: string,
    askerId: string | undefined,
    afterId: string | null,
    limit: number,
  ): Promise<ReviewedRow[]> {
    return this.database.query(OF_PLAYER, [userId, askerId, afterId, limit]);
  }

  /** Answers `false` if someone else was first. */
  async begin(transaction: EntityManager, gameId: string): Promise<boolean> {
    const sql = `INSERT INTO reviews (game_id, steps) VALUES ($1, '[]') ON CONFLICT DO NOTHING RETURNING true`;
    return (await transaction.query<unknown[]>(sql, [gameId])).length > 0;
  }

  /** Unless another server has stored that step meanwhile. */
  async addStep(gameId: string, index: number, step: ReviewStep): Promise<void> {
    await this.database.query(
      'UPDATE reviews SET steps = steps || $3 WHERE game_id = $1 AND jsonb_array_length(steps) = $2',
      [gameId, index, JSON.stringify([step])],
    );
  }
}
