import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { DataSource } from 'typeorm';
import { MAX as LAST_ID } from 'uuid';
import { Accounts } from '../accounts/accounts.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../platform/http/pages.js';
import { unrated } from './rate.js';
import { Rating } from './rating.entity.js';
import type { LeaderboardEntry, PlayerRating, RatingChangeDto } from './ratings.dto.js';

type ChangeRow = Omit<RatingChangeDto, 'endedAt'> & { sequence: number; endedAt: Date };

const SELECT_HISTORY = `
  SELECT sequence, game_id AS "gameId", ended_at AS "endedAt", rating, mu, sigma, change
  FROM rating_changes JOIN rated_games USING (sequence)
  WHERE user_id = $1 AND ($2::integer IS NULL OR sequence < $2) ORDER BY sequence DESC LIMIT $3`;

const SELECT_LEADERS = `
  SELECT json_build_object('id', id, 'name', name) AS user, is_bot AS "isBot", games, rating, mu, sigma
  FROM ratings JOIN users ON id = user_id AND name IS NOT NULL
  WHERE (rating, user_id) < ($1, $2) ORDER BY rating DESC, user_id DESC LIMIT $3`;

/** Only public games are rated, so everyone gets the same answers. */
@Injectable()
export class Ratings {
  constructor(
    private readonly database: DataSource,
    private readonly accounts: Accounts,
  ) {}

  async read(player: string): Promise<PlayerRating> {
    const { id, name } = await this.accounts.require(player);
    const stored = await this.database.manager.findOneBy(Rating, { userId: id });
    const { games, rating, mu, sigma } = stored ?? unrated(id);
    return { user: { id, name }, games, rating, mu, sigma };
  }

  async history(player: string, query: PageQuery): Promise<Page<RatingChangeDto>> {
    const { limit = PAGE_SIZE } = query;
    const before = keyIn(query, (key) => /^\d{1,9}$/.test(key));
    const { id } = await this.accounts.require(player);
    const rows = await this.database.query<ChangeRow[]>(SELECT_HISTORY, [id, before, limit + 1]);
    const { items, nextCursor } = pageOf(rows, limit, ({ sequence }) => sequence);
    return { items: items.map(showChange), nextCursor };
  }

  /** The cursor carries the rank, so that no page counts the rows above it. */
  async leaderboard(query: PageQuery): Promise<Page<LeaderboardEntry>> {
    const { limit = PAGE_SIZE } = query;
    const [above = '0', lastRating = 'Infinity', lastId = LAST_ID] =
      keyIn(query, isLeaderKey)?.split(' ') ?? [];
    const rows = await this.database.query<Omit<LeaderboardEntry, 'rank'>[]>(SELECT_LEADERS, [
      lastRating,
      lastId,
      limit + 1,
    ]);
    return pageOf(
      rows.map((row, index) => ({ rank: Number(above) + index + 1, ...row })),
      limit,
      ({ rank, rating, user }) => `${rank} ${rating} ${user.id}`,
    );
  }
}

function isLeaderKey(key: string): boolean {
  return isUUID(/^\d{1,9} -?\d{1,9}(?:\.\d{1,6})? (.*)$/.exec(key)?.[1]);
}

function showChange({ gameId, endedAt, rating, mu, sigma, change }: ChangeRow): RatingChangeDto {
  return { gameId, endedAt: endedAt.toISOString(), rating, mu, sigma, change };
}
