import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { ReviewStep } from '../bots/review.js';
import { Review } from './review.entity.js';

@Injectable()
export class ReviewsRepository {
  constructor(private readonly database: DataSource) {}

  async stepsOf(gameId: string): Promise<ReviewStep[] | undefined> {
    return (await this.database.manager.findOneBy(Review, { gameId }))?.steps;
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
