// We may share a schema with the host. So whoever migrates records what the migrations made, in the
// database itself, where an older release can read it too.

import type pg from 'pg';
import { MIGRATIONS } from '../../../migrations/index.js';
import { UNRECORDED_OBJECTS } from '../../../migrations/unrecorded-objects.generated.js';
import { HostError } from '../host-error.js';
import { type SchemaObject, schemaObjects } from './catalog.js';
import { revokeDefaultGrants } from './grants.js';

export const RECORD_TABLE = 'goat_n_goat_objects';

export interface Inventory {
  /** Empty for a database that no release has migrated. */
  migrations: string[];
  ours: SchemaObject[];
  theirs: SchemaObject[];
  /** Ours, but new to the record: made by a release that kept none, or loaded from a dump. */
  unrecorded: SchemaObject[];
}

export async function takeInventory(client: pg.ClientBase): Promise<Inventory> {
  const objects = await schemaObjects(client);
  const has = (label: string): boolean => objects.some((object) => object.label === label);
  const migrations = has('table column migrations.name') ? await ourMigrations(client) : [];
  const record = has(`table ${RECORD_TABLE}`) ? await readRecord(client) : impliedBy(migrations);
  const ours = objects.filter(({ label }) => record.has(label));
  return {
    migrations,
    ours,
    theirs: objects.filter(({ label }) => !record.has(label)),
    unrecorded: ours.filter(({ label, address }) => record.get(label) !== address),
  };
}

/** Runs migrations, records what they made, and keeps other roles out of it. Needs a transaction. */
export async function recordingObjects(
  client: pg.ClientBase,
  migrate: () => Promise<unknown>,
): Promise<void> {
  const before = await takeInventory(client);
  if (before.theirs.some(({ label }) => label === 'table migrations')) {
    throw new HostError(
      "The database holds another program's table named migrations. Give goat-n-goat a database or a schema of its own.",
    );
  }
  if (!before.ours.some(({ name }) => name === RECORD_TABLE)) {
    await client.query(`CREATE TABLE ${RECORD_TABLE} (label text PRIMARY KEY, address text)`);
  }
  await migrate();

  // A migration may rename one of ours, or rebuild an index of the host's under the same name.
  const ourLabels = new Set(before.ours.map(({ label }) => label));
  const ourAddresses = new Set(before.ours.map(({ address }) => address));
  const theirLabels = new Set(before.theirs.map(({ label }) => label));
  const ours = (await schemaObjects(client)).filter(
    ({ label, address, madeInThisTransaction }) =>
      !theirLabels.has(label) &&
      (madeInThisTransaction || ourLabels.has(label) || ourAddresses.has(address)),
  );
  const unrecorded = new Set(before.unrecorded.map(({ address }) => address));
  await revokeDefaultGrants(
    client,
    ours.filter(({ address }) => unrecorded.has(address) || !ourAddresses.has(address)),
  );
  if (unrecorded.size > 0 || JSON.stringify(ours) !== JSON.stringify(before.ours)) {
    await client.query(`DELETE FROM ${RECORD_TABLE}`);
    await client.query(
      `INSERT INTO ${RECORD_TABLE} SELECT * FROM json_populate_recordset(NULL::${RECORD_TABLE}, $1)`,
      [JSON.stringify(ours)],
    );
  }
}

async function ourMigrations(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations');
  const names = rows.map(({ name }) => name);
  // A migration's name ends in its time.
  return MIGRATIONS.some(({ name }) => names.includes(name))
    ? names.sort((a, b) => a.slice(-13).localeCompare(b.slice(-13)))
    : [];
}

async function readRecord(client: pg.ClientBase): Promise<Map<string, string | null>> {
  const { rows } = await client.query<SchemaObject>(`TABLE ${RECORD_TABLE}`);
  return new Map(rows.map(({ label, address }) => [label, address]));
}

function impliedBy(migrations: string[]): Map<string, null> {
  const labels = migrations.flatMap((name) => {
    const made = UNRECORDED_OBJECTS[name];
    if (made) return made;
    throw new HostError(
      `The database has lost its table ${RECORD_TABLE}, which says what is ours. Restore a backup into an empty one.`,
    );
  });
  return new Map(labels.map((label) => [label, null]));
}
