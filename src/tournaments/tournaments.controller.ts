import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import type { Asker } from '../games/index.js';
import { Joining } from '../lobby/lobby.dto.js';
import { ById, type Page, PageOf } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { AS_ORGANISER } from './access.js';
import { TournamentDto } from './tournament.dto.js';
import { NewTournament, TournamentChange, TournamentsQuery } from './tournaments.dto.js';
import { TournamentsService } from './tournaments.service.js';

@ApiTags('Tournaments')
@Controller('v1/tournaments')
export class TournamentsController {
  constructor(private readonly tournaments: TournamentsService) {}

  @Post()
  @Route('Organise a tournament', {
    needs: ['play'],
    description: 'I am not entered by this.',
    idempotent: true,
    body: NewTournament,
    answer: TournamentDto,
    status: 201,
    problems: ['quota-reached', 'muted'],
  })
  createTournament(
    @Me() me: Caller,
    @Body() body: NewTournament,
    @ThisAttempt() attempt: Attempt,
  ): Promise<TournamentDto> {
    return this.tournaments.create(me, body, attempt);
  }

  @Get()
  @Route('List the public tournaments and my own, newest first', {
    heavy: true,
    open: true,
    needs: ['read'],
    answer: PageOf('Tournament', TournamentDto),
  })
  listTournaments(@Me() me: Asker, @Query() query: TournamentsQuery): Promise<Page<TournamentDto>> {
    return this.tournaments.list(me, query);
  }

  @Get(':id')
  @Route('Read a tournament', {
    open: true,
    needs: ['read'],
    answer: TournamentDto,
    problems: ['not-found'],
  })
  getTournament(@Param() { id }: ById, @Me() me: Asker): Promise<TournamentDto> {
    return this.tournaments.read(id, me);
  }

  @Post(':id/invite-preview')
  @Route('Read a private tournament by its code, without entering', {
    open: true,
    needs: ['read'],
    body: Joining,
    answer: TournamentDto,
    problems: ['not-found'],
  })
  previewTournament(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Body() { invite }: Joining,
  ): Promise<TournamentDto> {
    return this.tournaments.read(id, me, invite);
  }

  @Patch(':id')
  @Route('Change my tournament', {
    needs: ['play'],
    body: TournamentChange,
    answer: TournamentDto,
    problems: [...AS_ORGANISER, 'tournament-started', 'muted'],
  })
  changeTournament(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() body: TournamentChange,
  ): Promise<TournamentDto> {
    return this.tournaments.change(id, me, body);
  }
}
