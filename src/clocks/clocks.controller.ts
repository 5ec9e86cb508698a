import { Body, Controller, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Caller, Me } from '../accounts/caller.js';
import { GameDto, IN_RUNNING_GAME } from '../games/index.js';
import { ById } from '../platform/http/pages.js';
import { Route } from '../platform/http/route.js';
import { type Attempt, ThisAttempt } from '../platform/idempotency/attempt.js';
import { MoreTime, NewVacation, Vacation } from './clocks.dto.js';
import { DeadlinesService } from './deadlines.service.js';
import { VacationsService } from './vacations.service.js';

@ApiTags('Clocks')
@Controller('v1')
export class ClocksController {
  constructor(
    private readonly deadlines: DeadlinesService,
    private readonly vacations: VacationsService,
  ) {}

  @Post('games/:id/more-time')
  @Route('Give the mover more time', {
    needs: ['play'],
    idempotent: true,
    body: MoreTime,
    answer: GameDto,
    problems: [...IN_RUNNING_GAME, 'no-clock-running', 'not-an-opponent'],
  })
  giveMoreTime(
    @Param() { id }: ById,
    @Me() me: Caller,
    @Body() { seconds }: MoreTime,
    @ThisAttempt() attempt: Attempt,
  ): Promise<GameDto> {
    return this.deadlines.giveMoreTime(id, me, seconds, attempt);
  }

  @Get('me/vacation')
  @Route('Read my vacation and its allowance', { needs: ['read'], answer: Vacation })
  getVacation(@Me() me: Caller): Promise<Vacation> {
    return this.vacations.read(me);
  }

  @Put('me/vacation')
  @Route('Go on vacation', {
    heavy: true,
    description: 'Pauses my clocks in games of a day or more per turn. I can still move.',
    body: NewVacation,
    answer: Vacation,
    problems: ['vacation-used-up'],
  })
  startVacation(@Me() me: Caller, @Body() { days }: NewVacation): Promise<Vacation> {
    return this.vacations.book(me, days);
  }

  @Delete('me/vacation')
  @Route('Come back early', {
    heavy: true,
    description: 'The unused time returns to my allowance.',
    answer: Vacation,
  })
  endVacation(@Me() me: Caller): Promise<Vacation> {
    return this.vacations.book(me, 0);
  }
}
