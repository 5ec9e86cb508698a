import { randomUUID } from 'node:crypto';
import pg from 'pg';

export async function query(url, sql, parameters?) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database in the run's throwaway cluster. */
export async function freshDatabase() {
  const url = new URL(process.env.TEST_DATABASE_URL);
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await query(url.href, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return url.href;
}

/** Every row of every table, as text, but for the time of the last backup. */
export async function dump(url) {
  const [{ rows }] = await query(
    url,
    `SELECT string_agg(
       query_to_xml(format('SELECT t::text FROM %I.%I t ORDER BY 1', schemaname, tablename), false, true, '')::text,
       '' ORDER BY schemaname, tablename) AS rows
     FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema') AND tablename <> 'last_backup'`,
  );
  return rows;
}
