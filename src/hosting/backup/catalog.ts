// What the database holds, as it says itself, so that a new migration needs no change here.

import pg from 'pg';
import { MIGRATIONS } from '../../../migrations/index.js';
import type { Sequence, Table } from './format.js';

/** Text that means the same on every server, and no time limit of the host's on a long copy. */
export const SESSION_SETTINGS = `
  SET client_encoding = 'UTF8'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres';
  SET TimeZone = 'UTC'; SET extra_float_digits = 3; SET row_security = off;
  SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0;
  SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout'`;

export const OUR_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';
export const NO_EXTENSIONS = `NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`;

export const quoted = (names: string[]): string => names.map(pg.escapeIdentifier).join(', ');

/** All but TypeORM's list of migrations, which is made anew by running them. */
export async function tablesOf(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT relname AS name, ARRAY(
      SELECT attname::text FROM pg_attribute
      WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      ORDER BY attnum
    ) AS columns
    FROM pg_class c
    WHERE relnamespace = ${OUR_SCHEMA} AND relkind IN ('r', 'p') AND NOT relispartition
      AND relname <> 'migrations' AND oid ${NO_EXTENSIONS}
    ORDER BY relname`);
  return rows;
}

export async function sequencesOf(client: pg.ClientBase): Promise<Sequence[]> {
  const { rows } = await client.query<Sequence>(`
    SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL
      AND sequencename <> 'migrations_id_seq'
    ORDER BY sequencename`);
  return rows;
}

/** Empty for a database that no release has migrated, though another program may have. */
export async function migrationsOf(client: pg.ClientBase): Promise<string[]> {
  if (!(await exists(client, 'migrations')) || !(await exists(client, 'games'))) return [];
  const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations ORDER BY id');
  const names = rows.map(({ name }) => name);
  return names[0] === MIGRATIONS[0]?.name ? names : [];
}

export async function exists(client: pg.ClientBase, table: string): Promise<boolean> {
  const { rowCount } = await client.query('SELECT WHERE to_regclass($1) IS NOT NULL', [table]);
  return rowCount === 1;
}
