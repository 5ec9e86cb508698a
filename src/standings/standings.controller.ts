import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ByNameOrId } from '../accounts/accounts.dto.js';
import { Me } from '../accounts/caller.js';
import type { Asker } from '../games/index.js';
import { type Page, PageOf } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { ArchivedGame, ArchiveQuery } from './archive/archive.dto.js';
import { ArchiveService } from './archive/archive.service.js';
import { HeadToHead, OpponentsQuery, PlayerFigures } from './figures/figures.dto.js';
import { FiguresService } from './figures/figures.service.js';

const OF_VISIBLE_GAMES = {
  description:
    'Covers finished games that are public or that I sat in, without imports and branches.',
  open: true,
  needs: ['read'],
  problems: ['not-found'],
} as const;

@ApiTags('Standings')
@Controller('v1')
export class StandingsController {
  constructor(
    private readonly archive: ArchiveService,
    private readonly standings: FiguresService,
  ) {}

  @Get('archive')
  @Route('Find finished games, the latest first', {
    heavy: true,
    ...OF_VISIBLE_GAMES,
    answer: PageOf('ArchivedGame', ArchivedGame),
  })
  searchArchive(@Me() me: Asker, @Query() query: ArchiveQuery): Promise<Page<ArchivedGame>> {
    return this.archive.search(me, query);
  }

  @Get('users/:player/figures')
  @Route("Read a player's games, wins, misses and means", {
    heavy: true,
    ...OF_VISIBLE_GAMES,
    answer: PlayerFigures,
  })
  getFigures(@Param() { player }: ByNameOrId, @Me() me: Asker): Promise<PlayerFigures> {
    return this.standings.figures(player, me);
  }

  @Get('users/:player/opponents')
  @Route("List a player's head-to-head results", {
    heavy: true,
    ...OF_VISIBLE_GAMES,
    answer: PageOf('HeadToHead', HeadToHead),
  })
  listOpponents(
    @Param() { player }: ByNameOrId,
    @Me() me: Asker,
    @Query() query: OpponentsQuery,
  ): Promise<Page<HeadToHead>> {
    return this.standings.opponents(player, me, query);
  }
}
