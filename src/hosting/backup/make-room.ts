import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { HostError } from '../../platform/host-error.js';
import { migrationsOf, NO_EXTENSIONS, OUR_SCHEMA, quoted, tablesOf } from './catalog.js';

/** A server fills these by merely starting, as under Compose it has before any restore. */
const FILLED_BY_A_START = ['heartbeat', 'push_keys', 'throttle_counts'];

/** PostgreSQL lists a connection for a moment after its client has left. */
const LINGER_MS = 300;

const OTHERS = `
  SELECT FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND application_name LIKE 'goat-n-goat%'`;

// Not the schema itself, which has the host's grants, and which we may not own. Tables go first,
// since an identity's sequence can only go with its table.
const DROPS = `
  SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) AS sql FROM (
    SELECT oid, oid::regclass::text,
      CASE relkind WHEN 'S' THEN 'SEQUENCE' WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END
    FROM pg_class WHERE relnamespace = ${OUR_SCHEMA} AND relkind IN ('r', 'p', 'S', 'v')
    UNION ALL SELECT oid, oid::regprocedure::text, 'ROUTINE'
    FROM pg_proc WHERE pronamespace = ${OUR_SCHEMA}
    UNION ALL SELECT oid, oid::regtype::text, 'TYPE'
    FROM pg_type WHERE typnamespace = ${OUR_SCHEMA} AND typtype IN ('e', 'd')
  ) AS objects (oid, name, kind)
  WHERE oid ${NO_EXTENSIONS}
  ORDER BY kind <> 'TABLE'`;

/** Kinds of thing that no migration makes, and that would go with the schema's tables. */
const HOSTS_OWN = `
  SELECT name FROM (
    SELECT oid, oid::regclass::text FROM pg_class
    WHERE relkind IN ('v', 'm') AND oid IN (
      SELECT ev_class FROM pg_rewrite r JOIN pg_depend d ON d.objid = r.oid
      JOIN pg_class used ON used.oid = d.refobjid AND used.relnamespace = ${OUR_SCHEMA}
    )
    UNION ALL SELECT oid, oid::regprocedure::text FROM pg_proc
    WHERE pronamespace = ${OUR_SCHEMA} AND prorettype <> 'trigger'::regtype
    UNION ALL SELECT oid, oid::regtype::text FROM pg_type
    WHERE typnamespace = ${OUR_SCHEMA} AND typtype IN ('e', 'd')
  ) AS objects (oid, name)
  WHERE oid ${NO_EXTENSIONS}`;

/** Drops whatever any release has made in the database, or says why it must not. */
export async function makeRoom(client: pg.ClientBase, replace: boolean): Promise<void> {
  await refuseOtherUsers(client);
  const tables = (await tablesOf(client)).map(({ name }) => name);
  if ((await migrationsOf(client)).length === 0) {
    if (tables.length === 0) return;
    throw new HostError("The database holds another program's tables. Restore into an empty one.");
  }
  if (!replace) await refuseData(client, tables);
  const { rows } = await client.query<{ sql: string }>(DROPS);
  for (const { sql } of rows) await client.query(sql);
}

/** A server would go on from what it remembers. One that starts later waits for the restore. */
async function refuseOtherUsers(client: pg.ClientBase): Promise<void> {
  if ((await client.query(OTHERS)).rowCount === 0) return;
  await sleep(LINGER_MS);
  await client.query('SELECT pg_stat_clear_snapshot()');
  if ((await client.query(OTHERS)).rowCount === 0) return;
  throw new HostError('A goat-n-goat server or command is using the database. Stop it first.');
}

async function refuseData(client: pg.ClientBase, tables: string[]): Promise<void> {
  const [own] = (await client.query<{ name: string }>(HOSTS_OWN)).rows;
  if (own) {
    throw new HostError(
      `The database holds ${own.name}, which is not ours. Restore into an empty one, or add --replace to erase it.`,
    );
  }
  for (const table of tables.filter((name) => !FILLED_BY_A_START.includes(name))) {
    if ((await client.query(`SELECT FROM ${quoted([table])} LIMIT 1`)).rowCount === 0) continue;
    throw new HostError(
      `The database holds data (in ${table}). Restore into an empty one, or add --replace to erase it all.`,
    );
  }
}
