import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { type GameDto, showGame } from '../games/shapes/game.dto.js';
import { requireContender, type Table } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { Clock } from '../games/time/clock.entity.js';
import { dueAt } from '../games/time/clock.js';
import { DAY, gameTime } from '../games/time/game-time.js';
import { holdClocks } from '../games/time/hold-clocks.js';
import type { Attempt } from '../platform/idempotency/attempt.js';
import { Idempotency } from '../platform/idempotency/idempotency.js';
import { Problem } from '../platform/problems/problem.js';

const FURTHEST_DAYS = 120;

/** Moves deadlines. That is no event: the log does not change. */
@Injectable()
export class Deadlines {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly tables: Tables,
  ) {}

  async giveMoreTime(id: string, me: Caller, seconds: number, attempt: Attempt): Promise<GameDto> {
    const extended = await this.tables.change(id, async (_, transaction) => {
      await this.idempotency.once(transaction, me.id, attempt, async () => {
        await holdClocks(transaction, [id]);
        const table = await this.tables.load(id, transaction);
        requireMayGive(table, me, seconds);
        await this.shift(transaction, table, seconds * 1000);
        return id;
      });
    });
    return showGame(extended, me);
  }

  /** The table must have been loaded after its clock was held. */
  async shift(transaction: EntityManager, table: Table, ms: number): Promise<void> {
    const deadline = table.clock?.deadline;
    if (deadline) await transaction.update(Clock, table.id, dueAt(table, deadline + ms));
  }
}

function requireMayGive(table: Table, me: Caller, seconds: number): void {
  requireContender(table, me);
  const { clock, pulse, now } = table;
  if (!clock?.deadline) throw new Problem('no-clock-running', 'This turn has no deadline.');
  if (clock.moverId === me.id) {
    throw new Problem('not-an-opponent', 'Only an opponent can give you more time.');
  }
  if (clock.deadline + seconds * 1000 > gameTime(pulse, now) + FURTHEST_DAYS * DAY * 1000) {
    const message = `must leave the deadline within ${FURTHEST_DAYS} days`;
    throw Problem.invalid({ field: 'seconds', message });
  }
}
