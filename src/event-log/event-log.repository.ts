import { Injectable, type Type } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { batched, batchedOn, inOrderOf } from '../platform/database/batched.js';
import { PreparedDatabase } from '../platform/database/prepared-database.js';
import { StorageWatch } from '../platform/database/storage-watch.js';
import { appendStatement } from './append.sql.js';
import type { Entry } from './entry.js';
import { Revision } from './revision.entity.js';

/** A table's rows for one game, before and after a commit. Only the difference is written. */
export interface RowChange {
  entity: Type;
  from: readonly object[];
  to: readonly object[];
}

export interface Commit<Event> {
  gameId: string;
  /** The log's length and the game's revision when the caller loaded it; 0 for a new game. */
  expectedVersion: number;
  expectedRevision: number;
  events: readonly Entry<Event>[];
  changes: readonly RowChange[];
  /** Rows outside the game that the decision rests on, each with its key and the values seen. */
  expectedRows?: readonly { entity: Type; row: object }[];
}

/** A game's log as a subquery, so that one statement can read it with the game. See `readLog`. */
export function logOf(gameId: string): string {
  return `to_json(ARRAY(
    SELECT json_build_array(format, date_part('epoch', at) * 1000, data)
    FROM events WHERE game_id = ${gameId} ORDER BY version))`;
}

const HOLD = `
  UPDATE revisions SET revision = revision + 1
  WHERE game_id = ANY(ARRAY(SELECT game_id FROM revisions WHERE game_id = ANY($1) ORDER BY game_id FOR UPDATE))`;

/** Stores the events of games. It knows no rules and no feature. */
@Injectable()
export class EventLog<Event> {
  /**
   * Stores the events and the rows together, or nothing. It answers `false` if the game is not as
   * expected, or is held: the caller then loads it and decides again.
   */
  readonly append = batchedOn(
    () => this.database.manager,
    async (commits: readonly Commit<Event>[], database) => {
      const firstOfEachGame = new Map(commits.toReversed().map((each) => [each.gameId, each]));
      const { sql, values } = appendStatement([...firstOfEachGame.values()], this.database);
      const rows = await this.watch.query<{ id: string }>(database, sql, values);
      const stored = new Set(rows.map(({ id }) => firstOfEachGame.get(id)));
      return commits.map((commit) => stored.has(commit));
    },
  );

  /** Much cheaper than a load, for whoever only wants to know if a game has changed. */
  readonly revisionOf = batched(async (gameIds: readonly string[]) => {
    const rows = await this.database.manager.findBy(Revision, { gameId: Any(gameIds) });
    return inOrderOf(gameIds, rows, ({ gameId }) => gameId).map((row) => row?.revision);
  });

  constructor(
    private readonly database: PreparedDatabase,
    private readonly watch: StorageWatch,
  ) {}

  /** Until the transaction ends, nobody else commits to these games, nor later on an earlier load. */
  async hold(transaction: EntityManager, gameIds: string[]): Promise<void> {
    await transaction.query(HOLD, [gameIds]);
  }
}
