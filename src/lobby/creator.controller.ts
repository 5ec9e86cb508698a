import { Body, Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { AT_OPEN_TABLE, ByPlayer, GameDto } from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { CreatorService } from './creator.service.js';
import { NewBot } from './lobby.dto.js';

const problems = [...AT_OPEN_TABLE, 'not-the-creator'] as const;

@ApiTags('Tables')
@Controller('v1/games/:id')
export class CreatorController {
  constructor(private readonly creator: CreatorService) {}

  @Post('cancel')
  @Route('Cancel my open table', { needs: ['play'], answer: GameDto, problems })
  cancelGame(@Param() { id }: ById, @Me() me: Caller): Promise<GameDto> {
    return this.creator.cancel(id, me);
  }

  @Delete('players/:player')
  @Route('Remove a player or a bot from my open table', {
    needs: ['play'],
    answer: GameDto,
    problems: [...problems, 'not-removable'],
  })
  unseatPlayer(@Param() { id, player }: ByPlayer, @Me() me: Caller): Promise<GameDto> {
    return this.creator.remove(id, me, player);
  }

  @Post('invite-code')
  @Route('Replace the invite code', {
    needs: ['play'],
    answer: GameDto,
    problems: [...problems, 'no-invite-code'],
  })
  renewInviteCode(@Param() { id }: ById, @Me() me: Caller): Promise<GameDto> {
    return this.creator.renewInvite(id, me);
  }

  @Post('bots')
  @Route('Seat a bot', {
    needs: ['play'],
    idempotent: true,
    body: NewBot,
    answer: GameDto,
    problems: [...problems, 'table-is-rated'],
  })
  seatBot(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { level }: NewBot,
    @ThisAttempt() attempt: Attempt,
  ): Promise<GameDto> {
    return this.creator.seatBot(id, me, level, attempt);
  }

  @Post('start')
  @Route('Start with those present', {
    needs: ['play'],
    answer: GameDto,
    problems: [...problems, 'too-few-players'],
  })
  startGame(@Param() { id }: ById, @Me() me: Caller): Promise<GameDto> {
    return this.creator.start(id, me);
  }
}
