import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { rowsNotIn } from '../event-log/append.sql.js';
import type { RowChange } from '../event-log/event-log.repository.js';
import { type Game, GameRegistry } from '../games/index.js';

/** A projection whose stored rows are not those that the game gives. */
export interface Mismatch extends RowChange {
  table: string;
}

@Injectable()
export class ProjectionsRepository {
  constructor(
    private readonly database: DataSource,
    private readonly registry: GameRegistry,
  ) {}

  /** By game, in the order given. Pass the snapshot in which the games were loaded. */
  async mismatchesOf(snapshot: EntityManager, games: Game[]): Promise<Mismatch[][]> {
    const found = games.map((): Mismatch[] => []);
    for (const { entity, rowsOf } of this.registry.projections) {
      const { tableName: table, columns } = this.database.getMetadata(entity);
      const fields = columns.map((each) => `"${each.databaseName}" AS "${each.propertyName}"`);
      const stored = new Map(games.map(({ id }) => [id, [] as object[]]));
      const sql = `SELECT ${fields.join(', ')} FROM ${table} WHERE game_id = ANY($1)`;
      for (const row of await snapshot.query<{ gameId: string }[]>(sql, [[...stored.keys()]])) {
        stored.get(row.gameId)?.push(row);
      }
      for (const [index, game] of games.entries()) {
        const [from, to] = [stored.get(game.id) ?? [], rowsOf(game)];
        if (from.length === to.length && rowsNotIn(to, from, columns).length === 0) continue;
        found[index]?.push({ table, entity, from, to });
      }
    }
    return found;
  }
}
