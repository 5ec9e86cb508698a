import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { SchemaObject } from '../../platform/database/catalog.js';
import { IN_USE_LOCK } from '../../platform/database/connection.js';
import { type Grant, grantsOn, revokeDefaultGrants } from '../../platform/database/grants.js';
import { type Inventory, takeInventory } from '../../platform/database/own-objects.js';
import { HostError } from '../../platform/host-error.js';
import { quoted, tablesOf } from './catalog.js';

/** A server fills these by merely starting, as under Compose it has before any restore. */
const FILLED_BY_A_START = ['heartbeat', 'push_keys', 'throttle_counts'];

/** PostgreSQL keeps a connection for a moment after its client has left. */
const LINGER_MS = 300;

// A server of the first release takes no lock, and is known only by its name.
const ALONE = `
  SELECT WHERE pg_try_advisory_xact_lock(${IN_USE_LOCK}) AND NOT EXISTS (
    SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
      AND application_name LIKE 'goat-n-goat%' AND wait_event IS DISTINCT FROM 'advisory'
  )`;

/** Each may depend on those after it. Indexes, triggers and the like go with their table. */
const DROP_ORDER = ['view', 'materialized view', 'table', 'sequence', 'function', 'type'];
const STILL_NEEDED = '2BP01';

/**
 * Drops what any release has made in the database and nothing else, or says why it must not.
 * Answers with the host's grants on it.
 */
export async function makeRoom(client: pg.ClientBase, replace: boolean): Promise<Grant[]> {
  await refuseOtherUsers(client);
  const inventory = await takeInventory(client);
  const { ours, unrecorded } = inventory;
  await refuseOtherOwner(client, ours);
  refuseAdditions(inventory);
  if (!replace) await refuseData(client, ours);
  await revokeDefaultGrants(client, unrecorded);
  const grants = await grantsOn(client, ours);
  for (const type of DROP_ORDER) await drop(client, type, namesOf(ours, type));
  return grants;
}

/** A server would go on from what it remembers. One that starts later waits for the restore. */
async function refuseOtherUsers(client: pg.ClientBase): Promise<void> {
  if ((await client.query(ALONE)).rowCount === 1) return;
  await sleep(LINGER_MS);
  await client.query('SELECT pg_stat_clear_snapshot()');
  if ((await client.query(ALONE)).rowCount === 1) return;
  throw new HostError('A goat-n-goat server or command is using the database. Stop it first.');
}

/** The new tables would be this role's, and the server's role would be shut out of them. */
async function refuseOtherOwner(client: pg.ClientBase, ours: SchemaObject[]): Promise<void> {
  const { rows } = await client.query<{ owner: string }>(
    `SELECT pg_get_userbyid(relowner) AS owner FROM pg_class
     WHERE oid = ANY($1::regclass[]) AND pg_get_userbyid(relowner) <> current_user`,
    [namesOf(ours, 'table')],
  );
  if (rows[0]) throw new HostError(`The tables belong to ${rows[0].owner}. Restore as that role.`);
}

function refuseAdditions({ ours, theirs }: Inventory): void {
  const tables = new Set<string | null>(ours.map(({ label }) => label));
  const added = theirs.filter(({ partOf }) => tables.has(partOf));
  if (added.length > 0) throw inTheWay(added.map(({ label }) => label));
}

async function refuseData(client: pg.ClientBase, ours: SchemaObject[]): Promise<void> {
  for (const { name } of await tablesOf(client, ours)) {
    if (FILLED_BY_A_START.includes(name)) continue;
    if ((await client.query(`SELECT FROM ${quoted([name])} LIMIT 1`)).rowCount === 0) continue;
    throw new HostError(
      `The database holds data (in ${name}). Restore into an empty one, or add --replace to erase goat-n-goat's data.`,
    );
  }
}

/** With no CASCADE, PostgreSQL itself refuses if anything else depends on them. */
async function drop(client: pg.ClientBase, type: string, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const { rows } = await client.query<{ sql: string }>(
    // A sequence may have gone with its table, and its bare name would then find another schema's.
    `SELECT format('DROP %s IF EXISTS %s', $1::text,
       string_agg(format('%I.%s', current_schema(), name), ', ')) AS sql FROM unnest($2::text[]) name`,
    [type, names],
  );
  await client.query(rows[0]?.sql ?? '').catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError) || error.code !== STILL_NEEDED) throw error;
    throw inTheWay((error.detail ?? error.message).split('\n'));
  });
}

function namesOf(objects: SchemaObject[], type: string): string[] {
  return objects.filter((object) => object.type === type).map(({ name }) => name);
}

function inTheWay(things: string[]): HostError {
  return new HostError(
    `A restore would drop what is not ours (${things.join('; ')}). Remove that first, or restore into an empty database.`,
  );
}
