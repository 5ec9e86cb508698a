// What a backup holds, as the database says itself, so that a new migration needs no change here.

import pg from 'pg';
import { OUR_SCHEMA, type SchemaObject } from '../../platform/database/catalog.js';
import { RECORD_TABLE } from '../../platform/database/own-objects.js';
import type { Sequence, Table } from './format.js';

/** Text that means the same on every server, and no time limit of the host's on a long copy. */
export const SESSION_SETTINGS = `
  SET client_encoding = 'UTF8'; SET DateStyle = 'ISO'; SET IntervalStyle = 'postgres';
  SET TimeZone = 'UTC'; SET extra_float_digits = 3; SET row_security = off;
  SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0;
  SELECT set_config(name, '0', false) FROM pg_settings WHERE name = 'transaction_timeout'`;

/** Running the migrations makes these anew. */
const BOOKKEEPING = ['migrations', 'migrations_id_seq', RECORD_TABLE];

export const quoted = (names: string[]): string => names.map(pg.escapeIdentifier).join(', ');

export function labelsToSave(ours: SchemaObject[]): string[] {
  return ours.filter(({ name }) => !BOOKKEEPING.includes(name)).map(({ label }) => label);
}

export async function tablesOf(client: pg.ClientBase, ours: SchemaObject[]): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name, ARRAY(
       SELECT attname::text FROM pg_attribute
       WHERE attrelid = c.oid AND attgenerated = ''
         AND format('table column %I.%I', relname, attname) = ANY($1)
       ORDER BY attnum
     ) AS columns
     FROM pg_class c
     WHERE relnamespace = ${OUR_SCHEMA} AND format('table %I', relname) = ANY($1)
       AND NOT relispartition
     ORDER BY relname`,
    [labelsToSave(ours)],
  );
  return rows;
}

export async function sequencesOf(
  client: pg.ClientBase,
  ours: SchemaObject[],
): Promise<Sequence[]> {
  const { rows } = await client.query<Sequence>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL
       AND format('sequence %I', sequencename) = ANY($1)
     ORDER BY sequencename`,
    [labelsToSave(ours)],
  );
  return rows;
}
