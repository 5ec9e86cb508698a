import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Caller } from '../accounts/caller.js';
import { type GameDto, showGame } from '../games/shapes/game.dto.js';
import { requireContender, type Table } from '../games/store/table.js';
import { Tables } from '../games/store/tables.js';
import { Clock } from '../games/time/clock.entity.js';
import { dueAt } from '../games/time/clock.js';
import { DAY, gameTime } from '../games/time/game-time.js';
import { Problem } from '../platform/problems/problem.js';

const FURTHEST_DAYS = 120;

/** Moves deadlines. That is no event: the log does not change. */
@Injectable()
export class Deadlines {
  constructor(
    private readonly database: DataSource,
    private readonly tables: Tables,
  ) {}

  giveMoreTime(id: string, me: Caller, seconds: number): Promise<GameDto> {
    return this.database.transaction(async (transaction) => {
      await this.hold(transaction, [id]);
      const table = await this.tables.load(id, transaction);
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
      await this.shift(transaction, table, seconds * 1000);
      return showGame(await this.tables.load(id, transaction), me);
    });
  }

  /** Locks the clocks, and makes any append that was decided before now think again. */
  async hold(transaction: EntityManager, gameIds: string[]): Promise<void> {
    await transaction.query(
      `UPDATE clocks SET revision = revision + 1 WHERE game_id = ANY(ARRAY(
         SELECT game_id FROM clocks WHERE game_id = ANY($1) ORDER BY game_id FOR UPDATE
       ))`,
      [gameIds],
    );
  }

  /** The table must have been loaded after its clock was held. */
  async shift(transaction: EntityManager, table: Table, ms: number): Promise<void> {
    const deadline = table.clock?.deadline;
    if (deadline) await transaction.update(Clock, table.id, dueAt(table, deadline + ms));
  }
}
