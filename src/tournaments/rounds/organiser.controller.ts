import { Body, Controller, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { MoreTime } from '../../clocks/clocks.dto.js';
import { ById } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../../platform/idempotency/attempt.js';
import { AS_ORGANISER } from '../access.js';
import { TournamentDto } from '../tournament.dto.js';
import { Tournament } from '../tournament.entity.js';
import { ByRound, NewRound } from '../tournaments.dto.js';
import { TournamentsService } from '../tournaments.service.js';
import { PaceService } from './pace.service.js';
import { RoundsService } from './rounds.service.js';

@ApiTags('Tournaments')
@Controller('v1/tournaments/:id')
export class OrganiserController {
  constructor(
    private readonly tournaments: TournamentsService,
    private readonly rounds: RoundsService,
    private readonly pace: PaceService,
  ) {}

  @Post('start')
  @Route('Start my tournament', {
    heavy: true,
    needs: ['play'],
    description: 'It answers once the first games are dealt.',
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'tournament-started', 'too-few-players', 'too-many-rounds'],
  })
  startTournament(@Param() { id }: ById, @Me() me: Caller): Promise<TournamentDto> {
    return this.organise(id, me, () => this.rounds.start(id));
  }

  @Put('rounds/:round')
  @Route('Name the tables of the next round of my manual tournament', {
    heavy: true,
    needs: ['play'],
    body: NewRound,
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'tournament-not-started', 'wrong-round'],
  })
  pairRound(
    @Param() { id, round }: ByRound,
    @Me() me: Caller,
    @Body() { tables }: NewRound,
  ): Promise<TournamentDto> {
    return this.organise(id, me, () => this.rounds.pairByHand(id, round, tables));
  }

  @Post('rounds/:round/close')
  @Route('Close a round that drags', {
    heavy: true,
    needs: ['play'],
    description:
      "Its players are told. After one turn's time, and at most two days, the bot finishes its running games, which are then not rated.",
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'tournament-not-started', 'wrong-round'],
  })
  closeRound(@Param() { id, round }: ByRound, @Me() me: Caller): Promise<TournamentDto> {
    return this.organise(id, me, (tournament) => this.pace.close(tournament, round));
  }

  @Post('more-time')
  @Route('Give more time in every running game of my tournament', {
    heavy: true,
    needs: ['play'],
    idempotent: true,
    description: 'A round that is closing closes that much later.',
    body: MoreTime,
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'tournament-not-started', 'no-clock-running'],
  })
  giveTournamentMoreTime(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { seconds }: MoreTime,
    @ThisAttempt() attempt: Attempt,
  ): Promise<TournamentDto> {
    return this.organise(id, me, (tournament) =>
      this.pace.giveMoreTime(tournament, seconds, attempt),
    );
  }

  @Post('cancel')
  @Route('Cancel my tournament', {
    needs: ['play'],
    description: 'No more games are dealt. Those that are running go on.',
    answer: TournamentDto,
    problems: AS_ORGANISER,
  })
  cancelTournament(@Param() { id }: ById, @Me() me: Caller): Promise<TournamentDto> {
    return this.organise(id, me, () => this.rounds.cancel(id));
  }

  private async organise(
    id: string,
    me: Caller,
    act: (tournament: Tournament) => Promise<void>,
  ): Promise<TournamentDto> {
    await act(await this.tournaments.loadAsOrganiser(id, me));
    return this.tournaments.read(id, me);
  }
}
