import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';

export const PROVEN_TIME = '(SELECT proven_time FROM heartbeat)';

const MOST_URGENT = `
  SELECT * FROM (
    SELECT coalesce(deadline, 'Infinity') AS due, game_id AS id FROM clocks WHERE mover_id = $1
  ) waiting
  WHERE $2::float8 IS NULL OR (due, id) > ($2, $3)
  ORDER BY due, id LIMIT $4`;

@Injectable()
export class ClocksRepository {
  constructor(private readonly database: DataSource) {}

  /** The games that wait for a user, nearest deadline first. */
  waitingFor(
    userId: string,
    after: { due?: string; id?: string },
    limit: number,
  ): Promise<{ due: number; id: string }[]> {
    return this.database.query(MOST_URGENT, [userId, after.due, after.id, limit]);
  }

  /** The games in which a bot is to move, and no job of these kinds will make it. */
  forgottenBotTurns(kinds: string[]): Promise<{ gameId: string }[]> {
    return this.database.query(
      `SELECT game_id AS "gameId" FROM clocks WHERE mover_id IS NULL
       EXCEPT SELECT (data ->> 'gameId')::uuid FROM jobs WHERE kind = ANY($1)`,
      [kinds],
    );
  }

  /** The games in which a reminder or a timeout is due. */
  async due(limit: number): Promise<string[]> {
    const rows = await this.database.query<{ id: string }[]>(
      `SELECT game_id AS id FROM clocks WHERE wake_at <= ${PROVEN_TIME} ORDER BY wake_at LIMIT $1`,
      [limit],
    );
    return rows.map(({ id }) => id);
  }

  /** Leaves the deadline as it is. */
  async lookAgainIn(gameId: string, ms: number): Promise<void> {
    await this.database.query(
      `UPDATE clocks SET wake_at = ${PROVEN_TIME} + $2 WHERE game_id = $1 AND wake_at <= ${PROVEN_TIME}`,
      [gameId, ms],
    );
  }

  async count(): Promise<{ running: number; withDeadline: number; due: number }> {
    const [counts] = await this.database.query<
      [{ running: number; withDeadline: number; due: number }]
    >(`
      SELECT count(*)::integer AS running, count(deadline)::integer AS "withDeadline",
        count(*) FILTER (WHERE wake_at <= ${PROVEN_TIME})::integer AS due
      FROM clocks`);
    return counts;
  }
}
