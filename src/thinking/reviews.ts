import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { type Asker, requireDealt, requireFinished, type Table } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { Log } from '../platform/log.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { leaseNext } from './lease.js';
import { type ReviewDto, showReview } from './review.dto.js';
import { Review } from './review.entity.js';
import { Workers } from './workers.js';

const REVIEWS: Limit = { of: 'new reviews', most: 30, seconds: 60 * 60 };
const QUEUE = { table: 'reviews', waiting: 'waiting_since IS NOT NULL', since: 'waiting_since' };

@Injectable()
export class Reviews {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
    private readonly workers: Workers,
    private readonly throttle: Throttle,
    private readonly log: Log,
  ) {}

  /** A game is reviewed once, whoever asks and however often. */
  async request(gameId: string, me: Caller): Promise<ReviewDto> {
    const table = await this.finished(gameId, me);
    if (!(await this.database.manager.existsBy(Review, { gameId }))) {
      await this.throttle.enforce(REVIEWS, me.id);
      await this.database.query(
        `INSERT INTO reviews (game_id, steps, waiting_since) VALUES ($1, '[]', now()) ON CONFLICT DO NOTHING`,
        [gameId],
      );
    }
    return this.of(table);
  }

  async read(gameId: string, asker: Asker): Promise<ReviewDto> {
    return this.of(await this.finished(gameId, asker));
  }

  /** Reviews one more turn of one game, and says whether any was waiting. */
  async advanceOne(): Promise<boolean> {
    const gameId = await leaseNext(this.database, QUEUE);
    if (!gameId) return false;
    await this.advance(gameId).catch((error: unknown) =>
      this.log.error(`The review of game ${gameId} failed.`, error),
    );
    return true;
  }

  private async advance(gameId: string): Promise<void> {
    const table = await this.tables.load(gameId);
    const { steps } = await this.database.manager.findOneByOrFail(Review, { gameId });
    const turns = steps.length;
    const step = await this.workers.run('review', {
      events: await this.tables.events(table),
      turns,
    });
    // Only if nobody else has stored this step meanwhile.
    await this.database.query(
      `UPDATE reviews SET steps = steps || $3, leased_until = NULL,
         waiting_since = CASE WHEN $4 THEN waiting_since END
       WHERE game_id = $1 AND jsonb_array_length(steps) = $2 AND waiting_since IS NOT NULL`,
      [gameId, turns, JSON.stringify([step]), turns + 1 < requireDealt(table).turn],
    );
  }

  private async finished(gameId: string, asker: Asker): Promise<Table> {
    const table = await this.tables.loadFor(gameId, asker);
    requireFinished(table);
    return table;
  }

  private async of(table: Table): Promise<ReviewDto> {
    const review = await this.database.manager.findOneBy(Review, { gameId: table.id });
    if (!review) throw new Problem('not-found', 'Nobody has asked for a review of this game yet.');
    return showReview(review.steps, requireDealt(table));
  }
}
