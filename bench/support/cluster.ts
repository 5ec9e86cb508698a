import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openEmbeddedDatabase } from '../../src/hosting/embedded/embedded-database.js';
import { atEnd } from './lifetime.js';

export interface Cluster {
  url: string;
  sql: pg.Client;
  /** PostgreSQL's version and durability settings, for the report. */
  description: string;
  /** The rows of `FROM ${source}`. */
  count(source: string): Promise<number>;
}

/** An embedded PostgreSQL in a temporary folder, which is deleted when the benchmark ends. */
export async function throwawayCluster(): Promise<Cluster> {
  const dataDir = await mkdtemp(join(tmpdir(), 'goat-bench-'));
  atEnd(() => rm(dataDir, { recursive: true, force: true }));
  const postgresBin = process.env['POSTGRES_BIN']?.trim() ?? '';
  const database = await openEmbeddedDatabase({ dataDir, postgresBin: postgresBin || null });
  atEnd(() => database.stop());
  return connect(database.url);
}

/** An empty database in the same PostgreSQL. */
export async function addDatabase({ url, sql }: Cluster, name: string): Promise<Cluster> {
  await sql.query(`CREATE DATABASE ${sql.escapeIdentifier(name)}`);
  const address = new URL(url);
  address.pathname = name;
  return connect(address.href);
}

async function connect(url: string): Promise<Cluster> {
  const sql = new pg.Client(url);
  await sql.connect();
  atEnd(() => sql.end());

  const { rows } = await sql.query<{ setting: string }>(
    `SELECT name || ' ' || setting AS setting FROM pg_settings
     WHERE name IN ('server_version', 'fsync', 'synchronous_commit') ORDER BY name`,
  );
  return {
    url,
    sql,
    description: rows.map(({ setting }) => setting).join(', '),
    async count(source) {
      const counted = await sql.query<{ count: string }>(`SELECT count(*) FROM ${source}`);
      return Number(counted.rows[0]?.count);
    },
  };
}
