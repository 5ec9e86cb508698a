import { Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import type { Asker } from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { ReviewDto } from './review.dto.js';
import { ReviewsService } from './reviews.service.js';

const problems = ['not-found', 'game-not-over', 'game-aborted'] as const;

@ApiTags('Replays')
@Controller('v1/games/:id/review')
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Post()
  @Route('Ask for a review of a finished game', {
    description: 'It is worked out once, in the background, and kept. Read it until it is `done`.',
    needs: ['play'],
    answer: ReviewDto,
    problems,
  })
  requestReview(@Param() { id }: ById, @Me() me: Caller): Promise<ReviewDto> {
    return this.reviews.request(id, me);
  }

  @Get()
  @Route("Read a game's review, as far as it has got", {
    open: true,
    needs: ['read'],
    answer: ReviewDto,
    problems,
  })
  getReview(@Param() { id }: ById, @Me() me: Asker): Promise<ReviewDto> {
    return this.reviews.read(id, me);
  }
}
