import { Controller, Get, Headers, Param, Query, Res } from '@nestjs/common';
import { ApiHeader, ApiNoContentResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { type Caller, Me } from '../accounts/caller.js';
import { GAME_EVENT } from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { GameStreamService } from './game-stream.service.js';
import { MyStreamService } from './my-stream.service.js';
import { GameStreamQuery, TicketQuery, UPDATE } from './streams.dto.js';

@ApiTags('Streams')
@Controller('v1')
export class StreamsController {
  constructor(
    private readonly games: GameStreamService,
    private readonly mine: MyStreamService,
  ) {}

  @Get('games/:id/stream')
  @Route('Follow a game', {
    description: "Each event's `id` is its version. The stream ends after the game does.",
    open: true,
    needs: ['read'],
    stream: GAME_EVENT,
    problems: ['not-found', 'quota-reached'],
  })
  @ApiHeader({
    name: 'Last-Event-ID',
    required: false,
    description: 'Resume after this version, whatever `after` says.',
    schema: { type: 'string', pattern: '^\\d*$' },
  })
  @ApiNoContentResponse({
    description: 'The game is over, and you have every event. Do not reconnect.',
  })
  streamGame(
    @Param() { id }: ById,
    @Me() me: Caller | null,
    @Query() query: GameStreamQuery,
    @Headers('Last-Event-ID') lastEventId: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    return this.games.open(reply, id, me, query, lastEventId);
  }

  @Get('me/stream')
  @Route('Follow my turns, tables, invitations, chat and tournaments', {
    description: 'It opens with how things stand, so it has no need to resume.',
    needs: ['read'],
    stream: UPDATE,
    problems: ['quota-reached'],
  })
  streamMyUpdates(@Me() me: Caller, @Query() _: TicketQuery, @Res() reply: FastifyReply): void {
    this.mine.open(reply, me);
  }
}
