// Turns a batch of commits into one statement. Its text comes only from the entities' own
// definitions. test/event-log/__snapshots__ shows it whole, for a move and for a game's last move.

import { isDeepStrictEqual } from 'node:util';
import type { DataSource, EntityMetadata } from 'typeorm';
import { EVENT_FORMAT } from './entry.js';
import type { Commit } from './event-log.repository.js';
import { StoredEvent } from './stored-event.entity.js';

type Action = 'expect' | 'delete' | 'put';
type Row = Record<string, unknown>;
type Column = EntityMetadata['columns'][number];

/** The rows that one action applies to one table, each marked with the game whose commit it is in. */
interface Step {
  action: Action;
  table: EntityMetadata;
  rows: Row[];
}

const CLAIMED = 'ANY(ARRAY(SELECT game_id FROM claimed))';

const statements = new Map<string, string>();

export function appendStatement(
  commits: readonly Commit<unknown>[],
  database: DataSource,
): { sql: string; values: string[] } {
  const steps = new Map<string, Step>();
  for (const { gameId, events, changes, expectedRows = [] } of commits) {
    const add = (action: Action, table: EntityMetadata, row: object): void => {
      const name = `${action}_${table.tableName}${action === 'expect' ? Object.keys(row).join() : ''}`;
      if (!steps.has(name)) steps.set(name, { action, table, rows: [] });
      steps.get(name)?.rows.push({ _game: gameId, ...row });
    };
    for (const { entity, row } of expectedRows) add('expect', database.getMetadata(entity), row);
    for (const entry of events) {
      add('put', database.getMetadata(StoredEvent), { gameId, format: EVENT_FORMAT, ...entry });
    }
    for (const { entity, from, to } of changes) {
      const table = database.getMetadata(entity);
      for (const row of rowsNotIn(from, to, table.primaryColumns)) add('delete', table, row);
      for (const row of rowsNotIn(to, from, table.columns)) add('put', table, row);
    }
  }

  const named = [...steps].sort(([a], [b]) => (a < b ? -1 : 1));
  const shape = named.map(([name]) => name).join();
  const sql = statements.get(shape) ?? statementOf(named);
  statements.set(shape, sql);
  const expected = commits.map((each) => ({
    id: each.gameId,
    version: each.expectedVersion,
    revision: each.expectedRevision,
  }));
  const values = [expected, ...named.map(([, { rows }]) => rows)];
  return { sql, values: values.map((rows) => JSON.stringify(rows)) };
}

/** The rows that have no equal in these columns among `others`. */
export function rowsNotIn(
  rows: readonly object[],
  others: readonly object[],
  columns: Column[],
): object[] {
  const isEqual = (a: object, b: object): boolean =>
    columns.every(({ propertyName }) => {
      const [one, other] = [(a as Row)[propertyName], (b as Row)[propertyName]];
      return one === other || (typeof one === 'object' && isDeepStrictEqual(one, other));
    });
  return rows.filter((row) => !others.some((other) => isEqual(row, other)));
}

// A game that is locked loses too, since waiting for it would hold up all that share the statement.
function statementOf(steps: [name: string, step: Step][]): string {
  const parts = steps.map(([name, step], n) => ({ name, ...step, sql: sqlOf(step, `$${n + 2}`) }));
  const checks = parts.filter(({ action }) => action === 'expect');
  const writes = parts.filter(({ action }) => action !== 'expect');
  return `WITH claimed AS (
  INSERT INTO revisions (game_id, revision)
  SELECT id, revision + 1 FROM json_to_recordset($1) AS expected (id uuid, version integer, revision integer)
  WHERE version = (SELECT coalesce(max(version), 0) FROM events WHERE game_id = expected.id)
    AND (revision = 0 OR EXISTS (
      SELECT FROM revisions WHERE game_id = expected.id AND revision = expected.revision FOR UPDATE SKIP LOCKED))${checks.map(({ sql }) => `\n    AND id <> ALL(ARRAY(${sql}))`).join('')}
  ON CONFLICT (game_id) DO UPDATE SET revision = excluded.revision WHERE revisions.revision = excluded.revision - 1
  RETURNING game_id
)${writes.map(({ name, sql }) => `, ${name} AS (\n  ${sql}\n)`).join('')}
SELECT game_id AS id FROM claimed`;
}

function sqlOf({ action, table, rows: [sample = {}] }: Step, parameter: string): string {
  const { tableName, primaryColumns: key } = table;
  const columns =
    action === 'delete'
      ? key
      : table.columns.filter((each) => action === 'put' || each.propertyName in sample);
  const others = columns.filter((column) => !key.includes(column));
  const names = (some: Column[], prefix = ''): string =>
    some.map(({ databaseName }) => `${prefix}"${databaseName}"`).join(', ');
  const fields = (some: Column[]): string =>
    some.map(({ propertyName }) => `given."${propertyName}"`).join(', ');
  const types = columns.map(
    (each) => `"${each.propertyName}" ${String(each.type)}${each.isArray ? '[]' : ''}`,
  );
  const given = `json_to_recordset(${parameter}) AS given (_game uuid, ${types.join(', ')})`;
  const sameKey = `(${names(key, 'stored.')}) = (${fields(key)})`;

  switch (action) {
    case 'expect':
      return `
      SELECT _game FROM ${given}
      WHERE NOT EXISTS (
        SELECT FROM ${tableName} stored WHERE ${sameKey}
          AND (${names(others, 'stored.')}) IS NOT DISTINCT FROM (${fields(others)}) FOR SHARE SKIP LOCKED)`;
    case 'delete':
      return `DELETE FROM ${tableName} stored USING ${given}
  WHERE stored.game_id = ${CLAIMED} AND ${sameKey}`;
    case 'put': {
      const insert = `INSERT INTO ${tableName} (${names(columns)})
  SELECT ${fields(columns)}
  FROM ${given}
  WHERE _game = ${CLAIMED}`;
      if (table.target === StoredEvent) return insert;
      if (others.length === 0) return `${insert} ON CONFLICT DO NOTHING`;
      return `${insert}
  ON CONFLICT (${names(key)}) DO UPDATE SET (${names(others)}) = ROW(${names(others, 'excluded.')})`;
    }
  }
}
