import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../../accounts/caller.js';
import { ById, type Page, PageOf, PageQuery } from '../../platform/http/pages.js';
import { Route } from '../../platform/http/route.js';
import { type EventDto, GAME_EVENT } from '../dto/event.dto.js';
import { GameDto, showGame } from '../dto/game.dto.js';
import { PositionDto } from '../dto/position.dto.js';
import { RecordDto } from '../dto/record.dto.js';
import type { Asker } from '../game.js';
import { GameStore } from '../game.store.js';
import { GameListService } from './game-list.service.js';
import { HistoryService } from './history.service.js';
import { InboxService, WaitingGame } from './inbox.service.js';
import { ByTurn, EventsQuery, GamesQuery, SeatQuery } from './reads.dto.js';

@ApiTags('Games')
@Controller('v1')
export class ReadsController {
  constructor(
    private readonly store: GameStore,
    private readonly games: GameListService,
    private readonly history: HistoryService,
    private readonly inbox: InboxService,
  ) {}

  @Get('me/inbox')
  @Route('List the games that wait for my move, most urgent first', {
    heavy: true,
    needs: ['read'],
    answer: PageOf('WaitingGame', WaitingGame),
  })
  listInbox(@Me() me: Caller, @Query() query: PageQuery): Promise<Page<WaitingGame>> {
    return this.inbox.list(me, query);
  }

  @Get('games')
  @Route('List the public games and my own, newest first', {
    heavy: true,
    needs: ['read'],
    open: true,
    answer: PageOf('Game', GameDto),
  })
  listGames(@Me() me: Asker, @Query() query: GamesQuery): Promise<Page<GameDto>> {
    return this.games.list(me, query);
  }

  @Get('games/:id')
  @Route('Read a game', { needs: ['read'], open: true, answer: GameDto, problems: ['not-found'] })
  async getGame(@Param() { id }: ById, @Me() me: Asker): Promise<GameDto> {
    return showGame(await this.store.loadFor(id, me), me);
  }

  @Get('games/:id/events')
  @Route('List what has happened', {
    needs: ['read'],
    open: true,
    answer: PageOf('GameEvent', GAME_EVENT),
    problems: ['not-found'],
  })
  listEvents(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Query() query: EventsQuery,
  ): Promise<Page<EventDto>> {
    return this.history.events(id, me, query);
  }

  @Get('games/:id/positions/:n')
  @Route('Read the position after n turns', {
    needs: ['read'],
    open: true,
    answer: PositionDto,
    problems: ['not-found', 'game-not-started', 'game-over'],
  })
  getPosition(
    @Param() { id, n }: ByTurn,
    @Me() me: Asker,
    @Query() { seat }: SeatQuery,
  ): Promise<PositionDto> {
    return this.history.position(id, me, n, seat);
  }

  @Get('games/:id/record')
  @Route('Download a finished game', {
    needs: ['read'],
    open: true,
    answer: RecordDto,
    problems: ['not-found', 'game-not-over', 'game-aborted'],
  })
  getRecord(@Param() { id }: ById, @Me() me: Asker): Promise<RecordDto> {
    return this.history.record(id, me);
  }
}
