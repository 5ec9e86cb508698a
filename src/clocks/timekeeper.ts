import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { easyMove } from '../bots/easy.js';
import { type Command, optionsFor, viewPosition } from '../engine/index.js';
import { missForfeits } from '../games/leaving/absence.js';
import { leave } from '../games/leaving/leaving.js';
import type { Table } from '../games/store/table.js';
import { isOverdue } from '../games/time/clock.js';
import { WritePath } from '../games/write-path.js';
import { Chores } from '../platform/chores.js';
import { Log } from '../platform/log.js';
import { type Due, PROVEN_TIME, SELECT_DUE } from './due.js';

const RETRY_MS = 5000;

/** Does what falls due: reminders and timeouts. Servers may race; the log settles it. */
@Injectable()
export class Timekeeper {
  constructor(
    private readonly database: DataSource,
    private readonly writePath: WritePath,
    private readonly log: Log,
    chores: Chores,
  ) {
    chores.repeat('The timekeeper', 250, (stop) => this.sweep(stop));
  }

  async sweep(stop?: AbortSignal): Promise<void> {
    let progressed = true;
    while (progressed && !stop?.aborted) {
      const due = await this.findDue();
      const outcomes = await Promise.all([
        this.remind(due.filter(({ early }) => early).map(({ id }) => id)),
        ...due.filter(({ early }) => !early).map(({ id }) => this.act(id)),
      ]);
      progressed = outcomes.includes(true);
    }
  }

  findDue(): Promise<Due[]> {
    return this.database.query(SELECT_DUE);
  }

  private async remind(gameIds: string[]): Promise<boolean> {
    if (gameIds.length === 0) return false;
    const sent = await this.database.query<unknown[]>(
      `WITH reminded AS (
         UPDATE clocks SET wake_at = deadline, revision = revision + 1 WHERE game_id = ANY(ARRAY(
           SELECT game_id FROM clocks
           WHERE game_id = ANY($1) AND wake_at <= ${PROVEN_TIME} AND wake_at < deadline
           FOR UPDATE SKIP LOCKED
         )) RETURNING game_id, mover_id
       )
       INSERT INTO outbox (user_id, game_id, version, kind)
       SELECT mover_id, game_id, (SELECT max(version) FROM events WHERE game_id = reminded.game_id),
         'time-running-out'
       FROM reminded RETURNING id`,
      [gameIds],
    );
    return sent.length > 0;
  }

  private async act(gameId: string): Promise<boolean> {
    try {
      return (await this.writePath.run(gameId, whatIsDue)).appended;
    } catch (error) {
      this.log.error(`A due turn of game ${gameId} failed.`, error);
      // To the back of the queue, so that one bad game cannot hold up the rest.
      await this.database.query(
        `UPDATE clocks SET wake_at = ${PROVEN_TIME} + $2 WHERE game_id = $1 AND wake_at <= ${PROVEN_TIME}`,
        [gameId, RETRY_MS],
      );
      return false;
    }
  }
}

function whatIsDue(table: Table): Command | null {
  const { state } = table;
  if (!state || state.toMove === null || !isOverdue(table)) return null;
  const seat = state.toMove;
  if (missForfeits(table, seat)) return leave(table, seat, 'forfeited');
  const move = easyMove(viewPosition(state, seat), optionsFor(state, seat));
  return { type: 'play-turn', seat, by: 'stand-in', move };
}
