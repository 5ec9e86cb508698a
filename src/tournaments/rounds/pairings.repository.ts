import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, LessThanOrEqual, Not } from 'typeorm';
import { endingOf, PROVEN_TIME } from '../../games/index.js';
import type { PlayedTable } from '../standings/rank.js';
import { Tournament } from '../tournament.entity.js';
import { Pairing } from './pairing.entity.js';

const HAS_GAME = `p.status IN ('dealt', 'closed')`;
const IS_RUNNING = `${HAS_GAME} AND ${endingOf('p.game_id')} IS NULL`;

/** As one value, which takes the driver far less time than a row for each table. */
function played(result: string, join = ''): string {
  return `
    SELECT coalesce(json_agg(played ORDER BY round), '[]') AS tables FROM (
      SELECT game_id AS "gameId", round, user_ids AS "userIds", status, ${result} AS result FROM pairings p ${join}
      WHERE tournament_id = $1 AND status <> 'planned'
    ) played`;
}

const GIVE_NOTICE = `
  UPDATE pairings p SET closes_at = $3
  WHERE tournament_id = $1 AND round = $2 AND closes_at IS NULL AND p.status = 'dealt' AND ${IS_RUNNING}
  RETURNING user_ids AS "userIds"`;

const TAKE_DUE = `
  UPDATE pairings SET closes_at = NULL WHERE closes_at <= ${PROVEN_TIME}
  RETURNING game_id AS "gameId", (SELECT organiser_id FROM tournaments WHERE id = tournament_id) AS "organiserId"`;

@Injectable()
export class PairingsRepository {
  constructor(private readonly database: DataSource) {}

  /** For showing the standings. */
  playedByProjection(tournamentId: string): Promise<PlayedTable[]> {
    return this.tables(
      played('result', 'LEFT JOIN tournament_results USING (tournament_id, game_id)'),
      tournamentId,
    );
  }

  /** For pairing a round, which must not rest on a projection. */
  playedByLog(tournamentId: string): Promise<PlayedTable[]> {
    return this.tables(played(`${endingOf('p.game_id')} -> 'result'`), tournamentId);
  }

  gameIds(tournamentId: string, round?: number): Promise<string[]> {
    return this.ids(`${HAS_GAME} AND ($2::integer IS NULL OR round = $2) ORDER BY round, game_id`, [
      tournamentId,
      round,
    ]);
  }

  /** The games that are not over, or those of them in which a user sits. */
  running(tournamentId: string, userId?: string): Promise<string[]> {
    return this.ids(`($2::text IS NULL OR user_ids::jsonb ? $2) AND ${IS_RUNNING}`, [
      tournamentId,
      userId,
    ]);
  }

  /** Whether a game of the rounds that have begun is still to be dealt, or to be finished. */
  async isUnderWay({ id, round }: Tournament): Promise<boolean> {
    return (
      (await this.ids(`round <= $2 AND (status = 'planned' OR ${IS_RUNNING}) LIMIT 1`, [id, round]))
        .length > 0
    );
  }

  toDeal(
    transaction: EntityManager,
    { id: tournamentId, round }: Tournament,
    limit: number,
  ): Promise<Pairing[]> {
    const where = { tournamentId, round: LessThanOrEqual(round), status: 'planned' } as const;
    return transaction.find(Pairing, {
      where,
      order: { round: 'ASC', gameId: 'ASC' },
      take: limit,
    });
  }

  async save(transaction: EntityManager, pairings: readonly Pairing[]): Promise<void> {
    await transaction.query(
      `INSERT INTO pairings (game_id, tournament_id, round, user_ids, status)
       SELECT * FROM json_to_recordset($1) AS ("gameId" uuid, "tournamentId" uuid, round smallint, "userIds" json, status text)
       ON CONFLICT (game_id) DO UPDATE SET user_ids = excluded.user_ids, status = excluded.status`,
      [JSON.stringify(pairings)],
    );
  }

  /** Answers with the players whose games are now going to be closed. */
  async giveNotice(
    transaction: EntityManager,
    tournamentId: string,
    round: number,
    closesAt: number,
  ): Promise<string[]> {
    const [rows] = await transaction.query<[Pick<Pairing, 'userIds'>[]]>(GIVE_NOTICE, [
      tournamentId,
      round,
      closesAt,
    ]);
    return rows.flatMap(({ userIds }) => userIds);
  }

  async postponeClosings(
    transaction: EntityManager,
    tournamentId: string,
    ms: number,
  ): Promise<void> {
    await transaction.query(
      'UPDATE pairings SET closes_at = closes_at + $2 WHERE tournament_id = $1 AND closes_at IS NOT NULL',
      [tournamentId, ms],
    );
  }

  async takeDueClosings(
    transaction: EntityManager,
  ): Promise<{ gameId: string; organiserId: string }[]> {
    return (await transaction.query<[{ gameId: string; organiserId: string }[]]>(TAKE_DUE))[0];
  }

  async markClosed(transaction: EntityManager, gameId: string): Promise<void> {
    await transaction.update(Pairing, { gameId }, { status: 'closed' });
  }

  /** For a tournament that has ended: nothing more is dealt, and no game is closed. */
  async dropPlans(transaction: EntityManager, tournamentId: string): Promise<void> {
    await transaction.delete(Pairing, { tournamentId, status: 'planned' });
    await transaction.update(
      Pairing,
      { tournamentId, closesAt: Not(IsNull()) },
      { closesAt: null },
    );
  }

  /** The dealt tables whose game is missing, or has other players. */
  unlikeTheirGames(): Promise<Pick<Pairing, 'gameId' | 'tournamentId'>[]> {
    return this.database.query(`
      SELECT game_id AS "gameId", tournament_id AS "tournamentId" FROM pairings p WHERE ${HAS_GAME}
        AND user_ids::jsonb IS DISTINCT FROM (SELECT jsonb_agg(user_id ORDER BY seat) FROM players WHERE game_id = p.game_id)`);
  }

  private async tables(sql: string, tournamentId: string): Promise<PlayedTable[]> {
    return (await this.database.query<[{ tables: PlayedTable[] }]>(sql, [tournamentId]))[0].tables;
  }

  private async ids(condition: string, values: unknown[]): Promise<string[]> {
    const sql = `SELECT game_id AS id FROM pairings p WHERE tournament_id = $1 AND ${condition}`;
    return (await this.database.query<{ id: string }[]>(sql, values)).map(({ id }) => id);
  }
}
