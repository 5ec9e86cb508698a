import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { AT_OPEN_TABLE, GameDto } from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { Joining, NewGame, Rematch } from './lobby.dto.js';
import { LobbyService } from './lobby.service.js';
import { RematchService } from './rematch.service.js';

@ApiTags('Tables')
@Controller('v1/games')
export class LobbyController {
  constructor(
    private readonly lobby: LobbyService,
    private readonly rematch: RematchService,
  ) {}

  @Post()
  @Route('Open a table and sit down', {
    needs: ['play'],
    idempotent: true,
    problems: ['quota-reached', 'not-found', 'not-admitted'],
    body: NewGame,
    answer: GameDto,
    status: 201,
  })
  createGame(
    @Me() me: Caller,
    @Body() body: NewGame,
    @ThisAttempt() attempt: Attempt,
  ): Promise<GameDto> {
    return this.lobby.create(me, body, attempt);
  }

  @Post(':id/join')
  @Route('Sit down at a table', {
    needs: ['play'],
    description: 'Taking the last seat deals. Joining again changes nothing.',
    body: Joining,
    bodyIsOptional: true,
    answer: GameDto,
    problems: ['not-found', 'not-admitted', 'quota-reached', 'game-full', 'game-over'],
  })
  joinGame(@Param() { id }: ById, @Me() me: Caller, @Body() body: Joining): Promise<GameDto> {
    return this.lobby.join(id, me, body);
  }

  @Post(':id/leave')
  @Route('Leave an open table', {
    needs: ['play'],
    description: 'If it was mine, it passes to whoever has sat longest.',
    problems: AT_OPEN_TABLE,
  })
  leaveGame(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.lobby.leave(id, me);
  }

  @Get(':id/rematch')
  @Route('See what has become of a rematch', {
    needs: ['read'],
    description: 'There is none until someone asks, or once its table is cancelled.',
    answer: Rematch,
    problems: ['not-found', 'not-a-player'],
  })
  getRematch(@Param() { id }: ById, @Me() me: Caller): Promise<Rematch> {
    return this.rematch.read(id, me);
  }

  @Post(':id/rematch')
  @Route('Ask for a rematch, or join the one that was asked for', {
    needs: ['play'],
    answer: GameDto,
    problems: [
      'not-found',
      'not-a-player',
      'not-admitted',
      'game-not-started',
      'game-not-over',
      'quota-reached',
      'game-full',
      'game-over',
    ],
  })
  askForRematch(@Param() { id }: ById, @Me() me: Caller): Promise<GameDto> {
    return this.rematch.ask(id, me);
  }
}
