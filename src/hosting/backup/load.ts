import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { OUR_SCHEMA, type SchemaObject } from '../../platform/database/catalog.js';
import { labelsToSave, quoted, tablesOf } from './catalog.js';
import type { Header, Table } from './format.js';
import { type BackupReader, damaged } from './reader.js';

// Rows come in no order that a foreign key or the log's guard against gaps would accept. Putting a
// key back checks every row. All this is open to the tables' owner, who need not be a superuser.
const CHECKS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
      pg_get_constraintdef(oid)) AS impose
  FROM pg_constraint WHERE conrelid = ANY($1::regclass[]) AND contype = 'f' AND conparentid = 0
  UNION ALL
  SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
    format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname)
  FROM pg_trigger WHERE tgrelid = ANY($1::regclass[]) AND NOT tgisinternal AND tgenabled = 'O'`;

// An older release's backup may hold the host's sequences too.
const SET_SEQUENCES = `
  SELECT setval(oid, value::bigint)
  FROM json_to_recordset($1) AS saved (name text, value text)
  JOIN pg_class ON relname = name AND relnamespace = ${OUR_SCHEMA}
  WHERE format('sequence %I', name) = ANY($2)`;

/**
 * Fills the tables that the backup's migrations have just made. A name from the file reaches a
 * statement only if the catalog has it too. Answers with the file's tables that no migration makes.
 */
export async function load(
  client: pg.ClientBase,
  ours: SchemaObject[],
  header: Header,
  reader: BackupReader,
): Promise<string[]> {
  const tables = await tablesOf(client, ours);
  for (const table of tables) requireOnce(table, header);
  const names = tables.map(({ name }) => name);
  const skip = (): Promise<void> =>
    pipeline(reader.rows(), new Writable({ write: (_rows, _encoding, next) => next() }));
  const copyInto = (target: string): Promise<void> =>
    // Never more than one chunk at once: after an error, the library would throw on a queued one.
    pipeline(
      reader.rows(),
      client.query(copyFrom(`COPY ${target} FROM STDIN`, { highWaterMark: 1 })),
    );

  const { rows: checks } = await client.query<{ lift: string; impose: string }>(CHECKS, [
    names.map((name) => quoted([name])),
  ]);
  for (const { lift } of checks) await client.query(lift);
  // Migrations add rows of their own.
  await client.query(`TRUNCATE ${quoted(names)}`);
  for (const { name, columns } of header.tables) {
    if (names.includes(name)) await copyInto(`${quoted([name])} (${quoted(columns)})`);
    else await skip();
  }
  await client.query(`ANALYZE ${quoted(names)}`);
  for (const { impose } of checks) await client.query(impose);

  await client.query(SET_SEQUENCES, [JSON.stringify(header.sequences), labelsToSave(ours)]);
  // Each of these stands for a pending delivery, for which a migration makes a job.
  await skip();
  if (await reader.finish()) throw damaged('it goes on after its last table');
  return header.tables.map(({ name }) => name).filter((name) => !names.includes(name));
}

function requireOnce({ name, columns }: Table, header: Header): void {
  const [saved, ...repeats] = header.tables.filter((table) => table.name === name);
  if (
    repeats.length > 0 ||
    quoted(saved?.columns.toSorted() ?? []) !== quoted(columns.toSorted())
  ) {
    throw damaged(`its table ${name} is not as its migrations make it`);
  }
}
