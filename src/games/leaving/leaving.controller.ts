import { Controller, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { IN_RUNNING_GAME } from '../access.js';
import { GameDto } from '../dto/game.dto.js';
import { ByPlayer } from '../reads/reads.dto.js';
import { LeavingService } from './leaving.service.js';

@ApiTags('Play')
@Controller('v1/games/:id')
export class LeavingController {
  constructor(private readonly leaving: LeavingService) {}

  @Post('resign')
  @Route('Resign', {
    needs: ['play'],
    description: 'A bot takes my seat, and I place last. Before my first turn, it aborts the game.',
    answer: GameDto,
    problems: IN_RUNNING_GAME,
  })
  resignGame(@Param() { id }: ById, @Me() me: Caller): Promise<GameDto> {
    return this.leaving.resign(id, me);
  }

  @Post('players/:player/remove')
  @Route('Remove an absent opponent from a running game', {
    needs: ['play'],
    description: 'Allowed while the game shows that player as `removable`.',
    answer: GameDto,
    problems: [...IN_RUNNING_GAME, 'not-removable'],
  })
  removeAbsentPlayer(@Param() { id, player }: ByPlayer, @Me() me: Caller): Promise<GameDto> {
    return this.leaving.remove(id, me, player);
  }
}
