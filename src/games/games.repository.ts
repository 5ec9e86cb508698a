import { Injectable, type Type } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { StoredEntry } from '../event-log/entry.js';
import { logOf } from '../event-log/event-log.repository.js';
import { batchedOn, inOrderOf } from '../platform/database/batched.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { StorageWatch } from '../platform/database/storage-watch.js';
import { GameEntity } from './game.entity.js';
import type { Game } from './game.js';
import { PlayerEntity } from './player.entity.js';
import { PROVEN_TIME } from './time/clocks.repository.js';

export type StoredGame = Omit<Game, 'log' | 'state' | 'now'> & { log: StoredEntry[] };

/** The primary data of a game outside its log. It is saved as a projection is, but never rebuilt. */
export const OWN_ROWS: { entity: Type; rowsOf: (game: Game) => object[] }[] = [
  {
    entity: GameEntity,
    rowsOf: ({ players, log, state, clock, revision, heartbeat, now, ...settings }) => [settings],
  },
  {
    entity: PlayerEntity,
    rowsOf: ({ id: gameId, players }) =>
      players.map(({ id, userId, bot, label, seat }) => ({ id, gameId, userId, bot, label, seat })),
  },
];

const SELECT_GAMES = `
  SELECT g.id, g.creator_id AS "creatorId", g.size, g.visibility, g.invite, g.rules,
    g.turn_seconds AS "turnSeconds", g.created_at AS "createdAt", g.expires_at AS "expiresAt",
    g.origin, g.branch, g.rated, g.cancelled, to_json(g.barred) AS barred, g.newcomers,
    to_json(g.held) AS held, g.tournament,
    g.rematch_id AS "rematchId", g.rematch_of AS "rematchOf",
    coalesce((SELECT revision FROM revisions WHERE game_id = g.id), 0) AS revision,
    (SELECT coalesce(json_agg(player ORDER BY seat, id), '[]') FROM (
      SELECT p.id, p.seat, p.user_id AS "userId", p.bot, p.label, u.name, u.suspended, u.is_bot AS "isBot",
        u.away_until AS "awayUntil"
      FROM players p LEFT JOIN users u ON u.id = p.user_id WHERE p.game_id = g.id
    ) player) AS players,
    (SELECT to_json(clock) FROM (
      SELECT mover_id AS "moverId", started_at AS "startedAt", deadline, wake_at AS "wakeAt"
      FROM clocks WHERE game_id = g.id
    ) clock) AS clock,
    (SELECT to_json(beat) FROM (
      SELECT proven_time AS "provenTime", wall_offset AS "wallOffset", paused FROM heartbeat
    ) beat) AS heartbeat,
    ${logOf('g.id')} AS log
  FROM games g WHERE g.id = ANY($1)`;

/** How a game ended, as a subquery on its log. It is NULL until then. */
export function endingOf(gameId: string): string {
  return `(SELECT data -> 'ending' FROM events WHERE game_id = ${gameId} ORDER BY version DESC LIMIT 1)`;
}

// From the seats and the log, since a projection could be damaged.
const UNFINISHED = `
  SELECT g.id FROM players p JOIN games g ON g.id = p.game_id
  WHERE p.user_id = $1 AND NOT g.cancelled AND coalesce(g.turn_seconds, 0) >= $2
    AND ${endingOf('g.id')} IS NULL`;

const IMPORTS_OF = `SELECT id FROM games WHERE creator_id = $1 AND origin = 'import'`;

@Injectable()
export class GamesRepository {
  readonly find = batchedOn(
    () => this.prepared.manager,
    async (ids: readonly string[], database) =>
      inOrderOf(
        ids,
        await this.watch.query<StoredGame>(database, SELECT_GAMES, [ids]),
        ({ id }) => id,
      ),
  );

  constructor(
    private readonly database: DataSource,
    private readonly prepared: PreparedDatabase,
    private readonly watch: StorageWatch,
  ) {}

  /** The open tables and running games at which a user sits. */
  unfinishedOf(
    userId: string,
    shortestTurnSeconds = 0,
    transaction?: EntityManager,
  ): Promise<string[]> {
    return this.ids(UNFINISHED, [userId, shortestTurnSeconds], transaction);
  }

  openTablesOf(userId: string, transaction?: EntityManager): Promise<string[]> {
    return this.ids(
      'SELECT g.id FROM players JOIN games g ON g.id = game_id WHERE user_id = $1 AND expires_at IS NOT NULL',
      [userId],
      transaction,
    );
  }

  /** Every game that a user sat in or imported, oldest first. */
  allOf(userId: string): Promise<string[]> {
    return this.ids(
      `${IMPORTS_OF} UNION SELECT game_id FROM players WHERE user_id = $1 ORDER BY id`,
      [userId],
    );
  }

  expired(): Promise<string[]> {
    return this.ids(`SELECT id FROM games WHERE expires_at <= ${PROVEN_TIME}`, []);
  }

  openWithInvite(code: string, transaction: EntityManager): Promise<string[]> {
    return this.ids(
      'SELECT id FROM games WHERE invite = $1 AND expires_at IS NOT NULL',
      [code],
      transaction,
    );
  }

  after(id: string, limit: number): Promise<string[]> {
    return this.ids('SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2', [id, limit]);
  }

  count(): Promise<number> {
    return this.database.manager.count(GameEntity);
  }

  async eraseImportedNames(transaction: EntityManager, userId: string): Promise<void> {
    await transaction.query(`UPDATE players SET label = NULL WHERE game_id IN (${IMPORTS_OF})`, [
      userId,
    ]);
  }

  private async ids(
    sql: string,
    values: unknown[],
    database = this.database.manager,
  ): Promise<string[]> {
    return (await database.query<{ id: string }[]>(sql, values)).map(({ id }) => id);
  }
}
