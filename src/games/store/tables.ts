import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { type GameEvent, replay, type State } from '../../engine/index.js';
import { type Entry, EventLog } from '../../event-log/event-log.js';
import { batchedByKey } from '../../platform/database/batched.js';
import { type Asker, mayWatch, noSuchGame, type Table } from './table.js';

type Row = Omit<Table, 'state'> & { key: string };

const SELECT_TABLES = `
  SELECT g.id AS key, g.id, g.creator_id AS "creatorId", g.size, g.visibility, g.invite, g.rules,
    g.created_at AS "createdAt", coalesce(head.version, 0) AS version, head.at AS "changedAt",
    (SELECT coalesce(json_agg(sitter ORDER BY seat, id), '[]') FROM (
      SELECT p.id, p.seat, p.user_id AS "userId", u.name
      FROM players p LEFT JOIN users u ON u.id = p.user_id WHERE p.game_id = g.id
    ) sitter) AS players
  FROM games g
  LEFT JOIN LATERAL (
    SELECT version, at FROM events WHERE game_id = g.id ORDER BY version DESC LIMIT 1
  ) head ON true
  WHERE g.id = ANY($1)`;

/**
 * Loads games. Everything is read afresh each time, the head of the log included; only the fold
 * is remembered, and it is used only if it was made from that same head. So no server is stale.
 */
@Injectable()
export class Tables {
  private readonly folds = new LRUCache<string, { head: string; state: State }>({ max: 5000 });
  private readonly findRow = batchedByKey((ids) =>
    this.database.query<Row[]>(SELECT_TABLES, [ids]),
  );

  constructor(
    private readonly database: DataSource,
    private readonly log: EventLog<GameEvent>,
  ) {}

  async load(id: string): Promise<Table> {
    const row = await this.findRow(id);
    if (!row) throw noSuchGame();
    return { ...row, state: row.version === 0 ? null : await this.fold(row) };
  }

  async loadFor(id: string, asker: Asker): Promise<Table> {
    const table = await this.load(id);
    if (!mayWatch(table, asker)) throw noSuchGame();
    return table;
  }

  /** Holds the table's row to the end of the transaction. Once dealt, its seats no longer change. */
  async lockSeats(transaction: EntityManager, id: string): Promise<Table> {
    await transaction.query('SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE', [id]);
    // A second statement, because the first one's snapshot dates from before the wait.
    const [row] = await transaction.query<Row[]>(SELECT_TABLES, [[id]]);
    if (!row) throw noSuchGame();
    return { ...row, state: null };
  }

  /** The log up to the table's version, even if it has grown since. */
  async history({ id, version }: Pick<Table, 'id' | 'version'>): Promise<Entry<GameEvent>[]> {
    return (await this.log.load(id)).slice(0, version);
  }

  remember(table: Table): void {
    if (table.state) this.folds.set(table.id, { head: headOf(table), state: table.state });
  }

  private async fold(row: Row): Promise<State> {
    const known = this.folds.get(row.id);
    if (known?.head === headOf(row)) return known.state;
    const state = replay((await this.history(row)).map(({ data }) => data));
    this.remember({ ...row, state });
    return state;
  }
}

/** With the time, since a restored database may have gone on to another event of that version. */
function headOf({ version, changedAt }: Omit<Table, 'state'>): string {
  return `${version}@${Number(changedAt)}`;
}
