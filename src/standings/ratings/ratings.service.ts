import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { MAX as LAST_ID } from 'uuid';
import { AccountsService } from '../../accounts/accounts.service.js';
import { keyIn, type Page, PAGE_SIZE, pageOf, type PageQuery } from '../../platform/http/pages.js';
import { unrated } from './rate.js';
import type { LeaderboardEntry, PlayerRating, RatingChangeDto } from './ratings.dto.js';
import { type ChangeRow, RatingsRepository } from './ratings.repository.js';

/** Only public games are rated, so everyone gets the same answers. */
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
    return { user: { id, name }, games, rating, mu, sigma };
  }

  async history(player: string, query: PageQuery): Promise<Page<RatingChangeDto>> {
    const { limit = PAGE_SIZE } = query;
    const before = keyIn(query, (key) => /^\d{1,9}$/.test(key));
    const { id } = await this.accounts.require(player);
    const rows = await this.repository.history(id, before, limit + 1);
    const { items, nextCursor } = pageOf(rows, limit, ({ sequence }) => sequence);
    return { items: items.map(showChange), nextCursor };
  }

  /** The cursor carries the rank, so that no page counts the rows above it. */
  async leaderboard(query: PageQuery): Promise<Page<LeaderboardEntry>> {
    const { limit = PAGE_SIZE } = query;
    const [above = '0', lastRating = 'Infinity', lastId = LAST_ID] =
      keyIn(query, isLeaderKey)?.split(' ') ?? [];
    const rows = await this.repository.leaders({ rating: lastRating, userId: lastId }, limit + 1);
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
