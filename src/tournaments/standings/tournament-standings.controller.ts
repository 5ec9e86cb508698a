import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Me } from '../../accounts/caller.js';
import { type Asker, GameDto } from '../../games/index.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { TournamentGamesQuery } from '../tournaments.dto.js';
import { Standing } from './standings.dto.js';
import { TournamentStandingsService } from './tournament-standings.service.js';

const FOR_ITS_AUDIENCE = {
  heavy: true,
  open: true,
  needs: ['read'],
  problems: ['not-found'],
} as const;

@ApiTags('Tournaments')
@Controller('v1/tournaments/:id')
export class TournamentStandingsController {
  constructor(private readonly standings: TournamentStandingsService) {}

  @Get('standings')
  @Route("List a tournament's entrants with their results, best first", {
    ...FOR_ITS_AUDIENCE,
    answer: PageOf('Standing', Standing),
  })
  listStandings(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Query() query: PageQuery,
  ): Promise<Page<Standing>> {
    return this.standings.list(id, me, query);
  }

  @Get('standings.csv')
  @Route('Download the standings for a spreadsheet', { ...FOR_ITS_AUDIENCE, file: 'text/csv' })
  downloadStandings(@Param() { id }: ById, @Me() me: Asker): Promise<StreamableFile> {
    return this.standings.csv(id, me);
  }

  @Get('games')
  @Route("List a tournament's games, round by round", {
    ...FOR_ITS_AUDIENCE,
    answer: PageOf('Game', GameDto),
  })
  listTournamentGames(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Query() query: TournamentGamesQuery,
  ): Promise<Page<GameDto>> {
    return this.standings.games(id, me, query);
  }
}
