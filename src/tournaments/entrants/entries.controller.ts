import { Body, Controller, Delete, Param, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ByPlayer } from '../../games/index.js';
import { Joining } from '../../lobby/lobby.dto.js';
import { ById } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { AS_ORGANISER } from '../access.js';
import { TournamentDto } from '../tournament.dto.js';
import { Withdrawal } from '../tournaments.dto.js';
import { EntriesService } from './entries.service.js';

@ApiTags('Tournaments')
@Controller('v1/tournaments/:id')
export class EntriesController {
  constructor(private readonly entries: EntriesService) {}

  @Post('join')
  @Route('Enter a tournament', {
    needs: ['play'],
    description: 'Its games count against my limits at once. Entering again changes nothing.',
    body: Joining,
    bodyIsOptional: true,
    answer: TournamentDto,
    problems: [
      'not-found',
      'not-admitted',
      'quota-reached',
      'tournament-full',
      'tournament-started',
      'tournament-over',
    ],
  })
  joinTournament(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() body: Joining,
  ): Promise<TournamentDto> {
    return this.entries.join(id, me, body);
  }

  @Post('withdraw')
  @Route('Withdraw from a tournament', {
    heavy: true,
    needs: ['play'],
    description: 'I get no more games. After the start it cannot be undone, and my results stay.',
    body: Withdrawal,
    bodyIsOptional: true,
    answer: TournamentDto,
    problems: ['not-found', 'not-an-entrant', 'tournament-over'],
  })
  withdrawFromTournament(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() body: Withdrawal,
  ): Promise<TournamentDto> {
    return this.entries.withdraw(id, me, body);
  }

  @Delete('entrants/:player')
  @Route('Remove an entrant from my tournament', {
    needs: ['play'],
    description: 'They get no more games, and cannot enter again. Their running games go on.',
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'not-an-entrant'],
  })
  removeEntrant(@Param() { id, player }: ByPlayer, @Me() me: Caller): Promise<TournamentDto> {
    return this.entries.remove(id, me, player);
  }
}
