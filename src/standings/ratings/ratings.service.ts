import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { MAX as LAST_ID } from 'uuid';
import { AccountsService } from '../../accounts/accounts.service.js';
import type { Asker } from '../../games/index.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { displayOf, unrated } from './rate.js';
import {
  type LeaderboardEntry,
  LeaderboardQuery,
  type PlayerRating,
  type RatingChangeDto,
} from './ratings.dto.js';
import { type ChangeRow, RatingsRepository } from './ratings.repository.js';

@Injectable()
export class RatingsService {
  constructor(
    private readonly repository: RatingsRepository,
    private readonly accounts: AccountsService,
  ) {}

  async read(player: string): Promise<PlayerRating> {
    const { id, name } = await this.accounts.require(player);
    const [stored] = await this.repository.ratings([id]);
    const { games, rating, mu, sigma } = stored ?? unrated(id);
    return { user: { id, name }, games, rating, mu, sigma, ...displayOf({ mu, sigma }) };
  }

  async history(player: string, asker: Asker, query: PageQuery): Promise<Page<RatingChangeDto>> {
    const { limit = PAGE_SIZE } = query;
    const before = keyIn(query, (key) => /^\d{1,9}$/.test(key));
    const { id } = await this.accounts.require(player);
    const rows = await this.repository.history(id, asker?.id, before, limit + 1);
    const { items, nextCursor } = pageOf(rows, limit, ({ sequence }) => sequence);
    return { items: items.map(showChange), nextCursor };
  }

  /** The cursor carries the rank, so that no page counts the rows above it. */
  async leaderboard(query: LeaderboardQuery): Promise<Page<LeaderboardEntry>> {
    const { limit = PAGE_SIZE } = query;
    const by = query.order === 'displayRating' ? 'mu' : 'rating';
    const [above = '0', lastRating = 'Infinity', lastId = LAST_ID] =
      keyIn(query, isLeaderKey)?.split(' ') ?? [];
    const rows = await this.repository.leaders(
      by,
      { value: lastRating, userId: lastId },
      limit + 1,
    );
    return pageOf(
      rows.map((row, index) => ({ rank: Number(above) + index + 1, ...row, ...displayOf(row) })),
      limit,
      (last) => `${last.rank} ${last[by]} ${last.user.id}`,
    );
  }
}

function isLeaderKey(key: string): boolean {
  return isUUID(/^\d{1,9} -?\d{1,9}(?:\.\d{1,6})? (.*)$/.exec(key)?.[1]);
}

function showChange({ gameId, endedAt, rating, mu, sigma, change }: ChangeRow): RatingChangeDto {
  return {
    gameId,
    endedAt: endedAt.toISOString(),
    rating,
    mu,
    sigma,
    change,
    ...displayOf({ mu, sigma }),
  };
}
