import { Body, Controller, Get, HttpStatus, Param, Post, Query, Res } from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, Me } from '../../accounts/caller.js';
import { REFUSAL_CODES } from '../../engine/index.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { GameDto, showGame } from '../dto/game.dto.js';
import { MoveDto, OptionDto } from '../dto/move.dto.js';
import { MovesService } from './moves.service.js';
import { PreviewDto } from './preview.js';

const REFUSALS = [
  'not-found',
  'not-a-player',
  'game-not-started',
  'stale-turn',
  ...REFUSAL_CODES,
] as const;

@ApiTags('Play')
@Controller('v1/games/:id')
export class MovesController {
  constructor(private readonly moves: MovesService) {}

  @Get('options')
  @Route('List my legal plays', {
    needs: ['read'],
    description: 'Empty when it is not my turn.',
    answer: PageOf('Option', OptionDto),
    problems: ['not-found', 'not-a-player'],
  })
  listOptions(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Query() query: PageQuery,
  ): Promise<Page<OptionDto>> {
    return this.moves.options(id, me, query);
  }

  @Post('preview')
  @Route('See what a move would do, without making it', {
    description: 'An illegal move gets the refusal that playing it would. No new card is shown.',
    needs: ['read'],
    body: MoveDto,
    answer: PreviewDto,
    problems: REFUSALS,
  })
  previewMove(@Param() { id }: ById, @Me() me: Caller, @Body() move: MoveDto): Promise<PreviewDto> {
    return this.moves.preview(id, me, move);
  }

  @Post('moves')
  @Route('Play my turn', {
    needs: ['play'],

    description: 'A move names its turn, so it is safe to send again at any time.',
    body: MoveDto,
    answer: GameDto,
    status: 201,
    problems: REFUSALS,
  })
  @ApiOkResponse({ type: GameDto, description: 'This move was already stored.' })
  async playMove(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() move: MoveDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<GameDto> {
    const { game, appended } = await this.moves.play(id, me, move);
    if (!appended) reply.status(HttpStatus.OK);
    return showGame(game, me);
  }
}
