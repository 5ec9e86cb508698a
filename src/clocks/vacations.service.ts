import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AccountsService } from '../accounts/accounts.service.js';
import type { Caller } from '../accounts/caller.js';
import type { User } from '../accounts/user.entity.js';
import { holdAccount, UsersRepository } from '../accounts/users.repository.js';
import { skipNewer } from '../event-log/entry.js';
import {
  DAY,
  GamesRepository,
  GameStore,
  VACATION_TURN_SECONDS,
  withMoreTime,
} from '../games/index.js';
import { Problem } from '../platform/problems/problem.js';
import { Time } from '../platform/time.js';
import { type Vacation, VACATION_DAYS } from './clocks.dto.js';

/** A vacation is paid for, and added to my deadlines, when it is booked. Coming back early undoes the rest. */
@Injectable()
export class VacationsService {
  constructor(
    private readonly database: DataSource,
    private readonly users: UsersRepository,
    private readonly accounts: AccountsService,
    private readonly games: GamesRepository,
    private readonly store: GameStore,
    private readonly time: Time,
  ) {}

  async read({ id }: Pick<Caller, 'id'>): Promise<Vacation> {
    return show(await this.accounts.require(id), this.time.now());
  }

  /** Away for so many days from now, in place of any vacation under way. 0 is being back. */
  book(me: Caller, days: number): Promise<Vacation> {
    const { id } = me;
    return this.database.transaction(async (transaction) => {
      const user = await this.users.findForUpdate(transaction, id);
      await holdAccount(transaction, me);
      const now = this.time.now();
      const added = days * DAY - secondsAway(user, now);
      const { secondsLeft } = show(user, now);
      if (added > secondsLeft) {
        const most = Math.floor((secondsLeft + secondsAway(user, now)) / DAY);
        throw new Problem(
          'vacation-used-up',
          `You have ${most} whole days of vacation left this year.`,
        );
      }
      const booked = {
        awayUntil: days > 0 ? new Date(now.getTime() + days * DAY * 1000) : null,
        vacationYear: now.getUTCFullYear(),
        vacationSecondsUsed: Math.max(0, Math.round(secondsUsed(user, now) + added)),
      };
      await this.users.update(id, booked, transaction);
      await this.shiftDeadlines(transaction, id, added * 1000);
      return show(booked, now);
    });
  }

  private async shiftDeadlines(
    transaction: EntityManager,
    userId: string,
    ms: number,
  ): Promise<void> {
    // All my games are held, not only those that wait for me: a turn may be passing to me right now.
    const ids = await this.games.unfinishedOf(userId, VACATION_TURN_SECONDS, transaction);
    await this.store.hold(transaction, ids);
    await Promise.all(
      ids.map(async (id) => {
        const game = await this.store.load(id, transaction).catch(skipNewer);
        if (game?.clock?.moverId === userId)
          await this.store.save(game, withMoreTime(game, ms), { transaction });
      }),
    );
  }
}

type Account = Pick<User, 'awayUntil' | 'vacationYear' | 'vacationSecondsUsed'>;

function secondsAway({ awayUntil }: Account, now: Date): number {
  return Math.max(0, (awayUntil?.getTime() ?? 0) - now.getTime()) / 1000;
}

function secondsUsed({ vacationYear, vacationSecondsUsed }: Account, now: Date): number {
  return vacationYear === now.getUTCFullYear() ? vacationSecondsUsed : 0;
}

function show(account: Account, now: Date): Vacation {
  return {
    awayUntil: secondsAway(account, now) > 0 ? (account.awayUntil?.toISOString() ?? null) : null,
    secondsLeft: VACATION_DAYS * DAY - secondsUsed(account, now),
  };
}
