import { Body, Controller, Delete, Get, Param, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import {
  type Asker,
  GameDto,
  GameStore,
  RecordDto,
  SeatQuery,
  showRecord,
} from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { BranchesService } from './branches.service.js';
import { ByShareCode, NewBranch, Replay, ShareDto } from './replays.dto.js';
import { SharesService } from './shares.service.js';
import { showReplay } from './show-replay.js';

@ApiTags('Replays')
@Controller('v1')
export class ReplaysController {
  constructor(
    private readonly store: GameStore,
    private readonly branches: BranchesService,
    private readonly shares: SharesService,
  ) {}

  @Get('games/:id/replay')
  @Route('Read a whole game at once', {
    heavy: true,
    open: true,
    needs: ['read'],
    answer: Replay,
    problems: ['not-found', 'game-not-started', 'game-over'],
  })
  async getReplay(
    @Param() { id }: ById,
    @Me() me: Asker,
    @Query() { seat }: SeatQuery,
  ): Promise<Replay> {
    return showReplay(await this.store.loadFor(id, me), me, seat);
  }

  @Post('games/:id/branches')
  @Route('Play on from a turn of a finished game', {
    heavy: true,
    description: 'Opens a private, unrated table. It starts once no seat is open.',
    needs: ['play'],
    idempotent: true,
    body: NewBranch,
    answer: GameDto,
    status: 201,
    problems: ['not-found', 'game-not-over', 'game-aborted', 'quota-reached'],
  })
  createBranch(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() body: NewBranch,
    @ThisAttempt() attempt: Attempt,
  ): Promise<GameDto> {
    return this.branches.open(id, me, body, attempt);
  }

  @Put('games/:id/share')
  @Route('Give out a read-only link to a game that is over', {
    needs: ['play'],
    answer: ShareDto,
    problems: ['not-found', 'not-a-player', 'game-not-started', 'game-not-over', 'game-over'],
  })
  shareGame(@Param() { id }: ById, @Me() me: Caller): Promise<ShareDto> {
    return this.shares.giveOut(id, me);
  }

  @Get('games/:id/share')
  @Route('Read the link that I gave out', {
    needs: ['play'],
    answer: ShareDto,
    problems: ['not-found'],
  })
  getShare(@Param() { id }: ById, @Me() me: Caller): Promise<ShareDto> {
    return this.shares.read(id, me);
  }

  @Delete('games/:id/share')
  @Route('Take my link back', { needs: ['play'], problems: ['not-found'] })
  unshareGame(@Param() { id }: ById, @Me() me: Caller): Promise<void> {
    return this.shares.takeBack(id, me);
  }

  @Get('shares/:code')
  @Route('Read a shared game', {
    heavy: true,
    open: true,
    needs: [],
    answer: Replay,
    problems: ['not-found'],
  })
  async getSharedReplay(
    @Param() { code }: ByShareCode,
    @Query() { seat }: SeatQuery,
  ): Promise<Replay> {
    return showReplay(await this.shares.open(code), null, seat);
  }

  @Get('shares/:code/record')
  @Route('Download a shared game', {
    open: true,
    needs: [],
    answer: RecordDto,
    problems: ['not-found', 'game-aborted'],
  })
  async getSharedRecord(@Param() { code }: ByShareCode): Promise<RecordDto> {
    return showRecord(await this.shares.open(code));
  }
}
