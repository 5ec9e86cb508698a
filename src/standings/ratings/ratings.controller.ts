import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByNameOrId } from '../../accounts/accounts.dto.js';
import { Me } from '../../accounts/caller.js';
import type { Asker } from '../../games/index.js';
import { type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import {
  LeaderboardEntry,
  LeaderboardQuery,
  PlayerRating,
  RatingChangeDto,
} from './ratings.dto.js';
import { RatingsService } from './ratings.service.js';

@ApiTags('Standings')
@Controller('v1')
export class RatingsController {
  constructor(private readonly ratings: RatingsService) {}

  @Get('users/:player/rating')
  @Route("Read a player's rating", {
    description: 'A rated game counts about a second after it ends.',
    open: true,
    needs: ['read'],
    answer: PlayerRating,
    problems: ['not-found'],
  })
  getRating(@Param() { player }: ByNameOrId): Promise<PlayerRating> {
    return this.ratings.read(player);
  }

  @Get('users/:player/rating/history')
  @Route("List the changes to a player's rating, the latest first", {
    description: 'A private game is listed only for those who sat in it.',
    open: true,
    needs: ['read'],
    answer: PageOf('RatingChange', RatingChangeDto),
    problems: ['not-found'],
  })
  listRatingChanges(
    @Param() { player }: ByNameOrId,
    @Me() me: Asker,
    @Query() query: PageQuery,
  ): Promise<Page<RatingChangeDto>> {
    return this.ratings.history(player, me, query);
  }

  @Get('leaderboard')
  @Route('List rated players, the best first', {
    open: true,
    needs: ['read'],
    answer: PageOf('LeaderboardEntry', LeaderboardEntry),
  })
  listLeaders(@Query() query: LeaderboardQuery): Promise<Page<LeaderboardEntry>> {
    return this.ratings.leaderboard(query);
  }
}
