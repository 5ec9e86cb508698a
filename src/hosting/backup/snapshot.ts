import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { markInUse, openClient, unreachable } from '../../platform/database/connection.js';
import { MIGRATION_LOCK } from '../../platform/database/migrate.js';
import { takeInventory } from '../../platform/database/own-objects.js';
import { VERSION } from '../../platform/package.js';
import { quoted, sequencesOf, SESSION_SETTINGS, tablesOf } from './catalog.js';
import { END_OF_ROWS, FORMAT, type Header, SIGNATURE } from './format.js';

/** The last of gzip's fast levels. A stopping server waits for its backup. */
const COMPRESSION = { level: 3, chunkSize: 64 * 1024 };

/** The database at one moment. Holding it delays no move. */
export interface Snapshot {
  /** Empty if the database is new, or not ours. */
  migrations: string[];
  /** Takes an advisory lock for as long as the snapshot, unless someone has it. `key` is SQL. */
  tryLock: (key: string) => Promise<boolean>;
  writeTo: (output: Writable, signal?: AbortSignal) => Promise<void>;
}

export async function withSnapshot<T>(
  url: string,
  work: (snapshot: Snapshot) => Promise<T>,
): Promise<T> {
  // Not from a pool: the only way out of a COPY whose reader has gone is to hang up.
  const client = await openClient(url).catch((error: unknown) => {
    throw unreachable(error);
  });
  try {
    const header = await freeze(client);
    return await work({
      migrations: header.migrations,
      tryLock: async (key) =>
        (await client.query(`SELECT WHERE pg_try_advisory_xact_lock(${key})`)).rowCount === 1,
      writeTo: (output, signal) =>
        pipeline(contents(client, header), createGzip(COMPRESSION), output, { signal }),
    });
  } finally {
    await client.end();
  }
}

async function freeze(client: pg.Client): Promise<Header> {
  await client.query(SESSION_SETTINGS);
  await markInUse(client);
  // A table that a migration rewrites looks empty to an older snapshot. The tables' own locks then
  // take over from this one, so that a server with nothing to migrate can start meanwhile.
  await client.query(`SELECT pg_advisory_lock_shared(${MIGRATION_LOCK})`);
  await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const takenAt = new Date().toISOString();
  const { migrations, ours } = await takeInventory(client);
  const tables = await tablesOf(client, ours);
  if (tables.length > 0) {
    await client.query(`LOCK ${quoted(tables.map(({ name }) => name))} IN ACCESS SHARE MODE`);
  }
  await client.query(`SELECT pg_advisory_unlock_shared(${MIGRATION_LOCK})`);
  // Sequences ignore snapshots. Read after it, they are at least as far on as its rows.
  const sequences = await sequencesOf(client, ours);
  return { release: VERSION, takenAt, migrations, tables, sequences };
}

async function* contents(client: pg.Client, header: Header): AsyncGenerator<string | Buffer> {
  const rowsOf = (select: string): AsyncIterable<Buffer> =>
    client.query(copyTo(`COPY (${select}) TO STDOUT`));

  yield `${SIGNATURE} ${FORMAT}\n${JSON.stringify(header)}\n`;
  for (const { name, columns } of header.tables) {
    yield* rowsOf(`SELECT ${quoted(columns)} FROM ${quoted([name])}`);
    yield END_OF_ROWS;
  }

  yield END_OF_ROWS;
  // A COPY can fail after its last row. This statement would then fail too.
  await client.query('SELECT');
}
