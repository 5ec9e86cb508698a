import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByNameOrId } from '../accounts/accounts.dto.js';
import { type Caller, Me } from '../accounts/caller.js';
import { type Asker, SeatQuery } from '../games/index.js';
import { ById, type Page, PageOf, PageQuery } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { ReviewDto, ReviewedGame } from './review.dto.js';
import { ReviewsService } from './reviews.service.js';

const problems = ['not-found', 'game-not-over', 'game-aborted'] as const;

@ApiTags('Replays')
@Controller('v1')
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Post('games/:id/review')
  @Route('Ask for a review of a finished game', {
    description: 'It is worked out once, in the background, and kept. Read it until it is `done`.',
    needs: ['play'],
    answer: ReviewDto,
    problems,
  })
  requestReview(@Param() { id }: ById, @Me() me: Caller): Promise<ReviewDto> {
    return this.reviews.request(id, me);
  }

  @Get('games/:id/review')
  @Route("Read a game's review, as far as it has got", {
    description:
      "With `seat`, it has only that seat's moves, and the chances by what that seat could see.",
    open: true,
    needs: ['read'],
    answer: ReviewDto,
    problems,
  })
  getReview(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Query() { seat }: SeatQuery,
  ): Promise<ReviewDto> {
    return this.reviews.read(id, me, seat);
  }

  @Get('users/:player/reviews')
  @Route('List what mistakes cost a player in each reviewed game, the latest first', {
    description: 'A private game is listed only for those who sat in it.',
    heavy: true,
    open: true,
    needs: ['read'],
    answer: PageOf('ReviewedGame', ReviewedGame),
    problems: ['not-found'],
  })
  listReviewedGames(
    @Param() { player }: ByNameOrId,
    @Me() me: Asker,
    @Query() query: PageQuery,
  ): Promise<Page<ReviewedGame>> {
    return this.reviews.ofPlayer(player, me, query);
  }
}
