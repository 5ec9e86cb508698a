import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Caller } from '../accounts/caller.js';
import type { User } from '../accounts/user.entity.js';
import { holdAccount, UsersRepository } from '../accounts/users.repository.js';
import {
  DAY,
  type Game,
  GamesRepository,
  GameStore,
  gameTime,
  HeartbeatRepository,
  MINUTE,
  VACATION_TURN_SECONDS,
  wallTime,
  withMoreTime,
} from '../games/index.js';
import { Problem } from '../platform/problems/problem.js';
import { type Limit, Throttle } from '../platform/throttle/throttle.js';
import { Time } from '../platform/time.js';
import { type Vacation, VACATION_DAYS } from './clocks.dto.js';

/** Each one holds all of the user's games for a moment. */
const CHANGES: Limit = { of: 'changes of vacation', most: 20, seconds: DAY };

/** Trying a vacation out for a few minutes should not cost the last whole day. */
const GRACE_SECONDS = 60 * MINUTE;

type Account = Pick<User, 'awayUntil' | 'vacationYear' | 'vacationSecondsUsed'>;
type Moment = Pick<Game, 'heartbeat' | 'now'>;

/** A vacation is paid for, and added to my deadlines, when it is booked. Coming back early undoes the rest. */
@Injectable()
export class VacationsService {
  constructor(
    private readonly database: DataSource,
    private readonly users: UsersRepository,
    private readonly accounts: AccountsService,
    private readonly games: GamesRepository,

    private readonly heartbeat: HeartbeatRepository,
    private readonly store: GameStore,
    private readonly throttle: Throttle,
    private readonly time: Time,
  ) {}

  async read({ id }: Pick<Caller, 'id'>): Promise<Vacation> {
    return show(await this.accounts.require(id), await this.moment());
  }

  /** Away for so many days from now, in place of any vacation under way. 0 is being back. */
  async book(me: Caller, days: number): Promise<Vacation> {
    // Coming back is never refused, and does its work once for each booking.
    if (days > 0) await this.throttle.enforce(CHANGES, me.id);
    return this.database.transaction(async (transaction) => {
      const user = await this.users.findForUpdate(transaction, me.id);
      await holdAccount(transaction, me);
      const moment = await this.moment();
      const away = secondsAway(user, moment);
      const added = days * DAY - away;
      if (added === 0) return show(user, moment);

      const { daysLeft } = show(user, moment);
      if (days > daysLeft)
        throw new Problem(
          'vacation-used-up',
          `You have ${daysLeft} whole days of vacation left this year.`,
        );
      const booked = {
        awayUntil: days > 0 ? gameTime(moment.heartbeat, moment.now) + days * DAY * 1000 : null,
        vacationYear: moment.now.getUTCFullYear(),
        vacationSecondsUsed: Math.max(0, Math.round(secondsUsed(user, moment) + added)),
      };
      await this.users.update(me.id, booked, transaction);
      await this.shiftDeadlines(transaction, me.id, added * 1000);
      return show(booked, moment);
    });
  }

  private async shiftDeadlines(
    transaction: EntityManager,
    userId: string,
    ms: number,
  ): Promise<void> {
    // All my games are held, not only those that wait for me: a turn may be passing to me right now.
    const ids = await this.games.unfinishedOf(userId, VACATION_TURN_SECONDS, transaction);
    await this.store.updateHeld(transaction, ids, (game) =>
      game.clock?.moverId === userId ? withMoreTime(game, ms) : game,
    );
  }

  private async moment(): Promise<Moment> {
    return { now: this.time.now(), heartbeat: await this.heartbeat.read() };
  }
}

function secondsAway({ awayUntil }: Account, { heartbeat, now }: Moment): number {
  return Math.max(0, (awayUntil ?? 0) - gameTime(heartbeat, now)) / 1000;
}

function secondsUsed({ vacationYear, vacationSecondsUsed }: Account, { now }: Moment): number {
  return vacationYear === now.getUTCFullYear() ? vacationSecondsUsed : 0;
}

function show(account: Account, moment: Moment): Vacation {
  const away = secondsAway(account, moment);
  const until = away > 0 ? account.awayUntil : null;
  const left = VACATION_DAYS * DAY - secondsUsed(account, moment);
  return {
    awayUntil: until === null ? null : wallTime(until, moment.heartbeat, moment.now).toISOString(),
    secondsLeft: Math.max(0, left),
    daysLeft: Math.min(VACATION_DAYS, Math.floor((left + away + GRACE_SECONDS) / DAY)),
  };
}
